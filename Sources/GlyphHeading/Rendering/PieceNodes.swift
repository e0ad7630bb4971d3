import GlyphGraphics
import GlyphScene

extension Document.Piece {
    /// What is drawn in the place of the row's one glyph.
    ///
    /// - Parameter label: The text of a button, in the coordinates of `box`.
    func node(in box: Rect, label: Node?) -> Node {
        switch self {
        case .image(let photo, _):
            return Node(.image(photo.bitmap(in: box)))
        case .plate(let plate):
            var shape = Node(.shape(Shape(Outline(box, cornerRadius: plate.cornerRadius))))
            shape.fill = Fill(plate.light, dark: plate.dark, across: box)
            return Node(.group([shape] + [label].compactMap { $0 }))
        }
    }
}

extension Node {
    /// The same node, with `piece` wherever it has the glyph that keeps the piece's place.
    func replacing(_ placeholder: Glyph, with piece: Node) -> Node {
        var node = self
        switch content {
        case .glyph(placeholder): node.content = .group([piece])
        case .group(let children):
            node.content = .group(children.map { $0.replacing(placeholder, with: piece) })
        case .glyph, .shape, .image: break
        }
        node.mask = mask.map { Mask($0.node.replacing(placeholder, with: piece), isInverted: $0.isInverted) }
        return node
    }
}
