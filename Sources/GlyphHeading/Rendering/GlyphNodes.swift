import GlyphGraphics
import GlyphScene

/// Makes the nodes of some glyphs that move as one.
struct GlyphNodes {
    /// What is drawn of the glyphs.
    enum Ink {
        /// The letters themselves, in the fill of a node around them.
        case letters(Fill)
        /// Their shapes again, for a node around them to outline. Hollow ones are then cut out of that.
        case outlines(width: Double, isHollow: Bool)

        /// How far beyond the glyphs it reaches, in px.
        var reach: Double {
            if case .outlines(let width, _) = self { width } else { 0 }
        }
    }

    let ink: Ink
    private let edges = VisibleEdges()

    init(_ ink: Ink) { self.ink = ink }

    /// - Parameter tints: What changes their colour, from the outermost effect in.
    func nodes(for glyphs: [PlacedGlyph], tintedBy tints: [Timeline]) -> [Node] {
        switch ink {
        case .letters(let fill):
            guard !tints.isEmpty else { return glyphs.map(Node.init) }
            // Emoji keep their own colours.
            let letters = glyphs.filter { !$0.glyph.isColored }.map(Node.init)
            let emoji = glyphs.filter(\.glyph.isColored).map(Node.init)
            return letters.isEmpty ? emoji : [Self.tinted(letters, by: tints, from: fill)] + emoji
        case .outlines(_, let isHollow):
            let letters = glyphs.filter { !$0.glyph.isColored }.map(Node.init)
            guard isHollow, !letters.isEmpty else { return letters }
            // This takes away the inner half of the line, and all of it where contours or letters overlap.
            var ring = Node(.group(letters))
            ring.mask = Mask(Node(.group(letters)), isInverted: true)
            return [ring]
        }
    }

    /// For a pen to follow. Its line has no outline of its own.
    func nodes(tracing glyphs: [PlacedGlyph]) -> [Node] {
        guard case .letters = ink else { return [] }
        return edges.glyphs(for: glyphs).map(Node.init)
    }

    /// The letters are drawn once, whatever their paint, so that no other colour shows at their edges.
    private static func tinted(_ letters: [Node], by tints: [Timeline], from fill: Fill) -> Node {
        var node = Node(.group(letters))
        if tints.count == 1, fill.fixedColor != nil || !fill.hasGradient && tints[0].alwaysHidesPaint {
            if fill.fixedColor != nil { node.fill = fill }
            node.timeline = tints[0]
            return node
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
        return painted
    }
}

extension Node {
    fileprivate init(_ placed: PlacedGlyph) { self.init(.glyph(placed.glyph), at: placed.origin) }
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
