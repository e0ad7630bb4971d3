import GlyphGraphics
import GlyphScene

/// Makes the nodes of some glyphs that move as one.
struct GlyphNodes {
    let ink: Ink
    private let edges = VisibleEdges()

    /// In px. A line this wide covers every pixel that an edge runs through.
    private static let seamWidth = 1.5

    init(_ ink: Ink) { self.ink = ink }

    /// - Parameter tints: What changes their colour, from the outermost effect in.
    func nodes(for glyphs: [PlacedGlyph], tintedBy tints: [Timeline], isBlurred: Bool) -> [Node] {
        // Emoji take no outline, and keep their own colours.
        var letters: [Node] { glyphs.filter { !$0.glyph.isColored }.map(Node.init) }
        func painted(with fill: Fill) -> [Node] {
            guard !tints.isEmpty else { return glyphs.map(Node.init) }
            return Self.tinted(letters, by: tints, from: fill)
                + glyphs.filter(\.glyph.isColored).map(Node.init)
        }
        switch ink {
        case .letters(let fill, _):
            return painted(with: fill)
        case .shapes:
            return letters
        case .rings(let border):
            return letters.cutOut() + Self.seam(along: visibleEdges(of: glyphs), of: border)
        case .backing(let fill, _) where isBlurred:
            return painted(with: fill)
        case .backing(_, let border):
            let backing = visibleEdges(of: glyphs)
            return backing + Self.seam(along: backing, of: border)
        }
    }

    /// For a pen to follow. Its line has no outline of its own.
    func nodes(tracing glyphs: [PlacedGlyph]) -> [Node] {
        guard case .letters = ink else { return [] }
        return visibleEdges(of: glyphs)
    }

    private func visibleEdges(of glyphs: [PlacedGlyph]) -> [Node] { edges.glyphs(for: glyphs).map(Node.init) }

    /// A line of the outline's colour hides the edge of these letters, so that it is not smoothed twice over.
    private static func seam(along letters: [Node], of border: Border) -> [Node] {
        guard !letters.isEmpty else { return [] }
        var seam = Node(.group(letters))
        seam.fill = Fill(Paint(.solid(border.color)), across: Rect(.zero))
        seam.pen = Pen(width: min(seamWidth, 2 * border.width), dashLength: nil)
        seam.pen?.staysWithinBorder = true
        return [seam]
    }

    /// The letters are drawn once, whatever their paint, so that no other colour shows at their edges.
    private static func tinted(_ letters: [Node], by tints: [Timeline], from fill: Fill) -> [Node] {
        guard !letters.isEmpty else { return [] }
        var node = Node(.group(letters))
        let paintDoesNotMatter = !fill.hasGradient && tints[0].alwaysHidesPaint
        if tints.count == 1, fill.fixedColor != nil || paintDoesNotMatter {
            if fill.fixedColor != nil { node.fill = fill }
            node.timeline = tints[0]
            return [node]
        }
        // No animation mixes a colour with a gradient, or with a colour that only the page knows.
        // So they are mixed on a sheet, which shows through the letters.
        let sheet = Node(.shape(Shape(Outline(node.bounds.outset(by: 1).integral))))
        let washes = tints.map { tint in
            var wash = sheet
            wash.fill = Fill(.clear, across: Rect(.zero))
            wash.timeline = tint
            return wash
        }
        var painted = Node(.group([sheet] + washes))
        painted.mask = Mask(node)
        return [painted]
    }
}

extension Node {
    fileprivate init(_ placed: PlacedGlyph) { self.init(.glyph(placed.glyph), at: placed.origin) }
}

extension [Node] {
    /// The nodes, hidden where they are filled. Of an outline, that takes the inner half, and all that lies on an overlap.
    func cutOut() -> [Node] {
        guard !isEmpty else { return [] }
        var ring = Node(.group(self))
        ring.mask = Mask(Node(.group(self)), isInverted: true)
        return [ring]
    }
}

extension Timeline {
    /// For a timeline of colour: whether it plays for ever from the start, and never lets the text's own paint show.
    fileprivate var alwaysHidesPaint: Bool {
        delay <= 0
            && channels.flatMap(\.cues).allSatisfy {
                $0.count.isInfinite && Tint(levels: $0.clip.range.lower).isFull
            }
    }
}
