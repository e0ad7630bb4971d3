import GlyphGraphics
import GlyphPixels
import GlyphScene
import GlyphSupport

/// What all the frames of a scene share, and would be slow to make for each: brushes, and the pictures of glyphs.
struct PaintSupplies: Sendable {
    private struct PaintingKey: Hashable {
        let glyph: Glyph
        let textColor: Color
    }

    private var paintings: [PaintingKey: Node] = [:]
    private(set) var pictures: [Bitmap: Surface] = [:]
    private var brushes: [Fill: Brush] = [:]

    /// Whether any picture is a photo or a logo, and not an emoji.
    private(set) var hasPhotos = false

    /// The brush for the fill of a node whose origin `space` stands at.
    func brush(for fill: Fill, at space: FillSpace) -> Brush? { brushes[Self.placed(fill, at: space)] }

    /// The shapes of a glyph that is a painting.
    func node(for glyph: Glyph, textColor: Color) -> Node? {
        paintings[PaintingKey(glyph: glyph, textColor: textColor)]
    }

    mutating func prepare(for node: Node, at outer: FillSpace, textColor inherited: Color = .current)
        throws(Diagnostic)
    {
        let textColor = node.fill?.light.typicalColor ?? inherited
        let space = outer.entering(node)
        if let fill = node.fill.map({ Self.placed($0, at: space) }), brushes[fill] == nil {
            brushes[fill] = Brush(fill.light, across: fill.box)
        }
        if let bitmap = node.content.bitmap, case .png(let file) = bitmap.source, pictures[bitmap] == nil {
            pictures[bitmap] = try Surface(png: file)
        }
        if case .glyph(let glyph) = node.content, case .painting(let painting) = glyph.artwork,
            self.node(for: glyph, textColor: textColor) == nil
        {
            let picture = Node(painting, textColor: textColor)
            paintings[PaintingKey(glyph: glyph, textColor: textColor)] = picture
            try prepare(for: picture, at: FillSpace())
        }
        for subnode in node.subnodes { try prepare(for: subnode, at: space, textColor: textColor) }
    }

    /// Scales each photo to the pixels that it has at rest.
    mutating func preparePhotos(in node: Node, toPixels outer: Transform) throws(Diagnostic) {
        let toPixels = outer * .translation(node.position) * (node.stillTransform ?? .identity)
        if case .image(let bitmap) = node.content, case .scalable(let photo) = bitmap.source,
            pictures[bitmap] == nil
        {
            hasPhotos = true
            let place = bitmap.frame.applying(toPixels)
            let liesOnPixels = [place.minX, place.minY, place.maxX, place.maxY].allSatisfy {
                abs($0 - $0.rounded()) < 1e-6
            }
            // A picture that lies between pixels is sampled again, and would be blurred if it had no more than they.
            let density = liesOnPixels ? 1.0 : 2
            func count(_ length: Double) -> Int {
                Int((length * density).rounded().clamped(to: 1...Double(Limits.rasterSide)))
            }
            pictures[bitmap] = Surface(
                try photo.pixels(width: count(place.width), height: count(place.height)))
        }
        for subnode in node.subnodes { try preparePhotos(in: subnode, toPixels: toPixels) }
    }

    private static func placed(_ fill: Fill, at space: FillSpace) -> Fill {
        Fill(fill.light, across: fill.box.offset(by: space.origin))
    }
}

extension Node.Content {
    /// The picture of an image, or of a glyph that is one.
    fileprivate var bitmap: Bitmap? {
        if case .image(let bitmap) = self { return bitmap }
        if case .glyph(let glyph) = self, case .bitmap(let bitmap) = glyph.artwork { return bitmap }
        return nil
    }
}
