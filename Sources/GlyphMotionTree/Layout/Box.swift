import GlyphGraphics
import GlyphPhoto
import GlyphSupport
import GlyphTypeset

/// What a heading shows, as a tree. `Row` is a row at some step of its making: resolved, typeset, or set in motion.
package enum Box<Row> {
    package enum Content {
        case text
        /// - Parameter size: In px.
        case image(Photo, size: Point)
        /// The label rides on the plate, and has a motion of its own.
        case button(Plate, label: Row)
    }

    package struct Leaf {
        /// For an image or a button, the row has one cluster, which is the whole object. So every effect can move it.
        package let row: Row
        package let content: Content

        package init(_ row: Row, content: Content = .text) {
            self.row = row
            self.content = content
        }

        package var isText: Bool {
            if case .text = content { true } else { false }
        }

        package var label: Row? {
            if case .button(_, let label) = content { label } else { nil }
        }
    }

    case leaf(Leaf)
    /// From the top down.
    case rows([Box])

    package var leaves: [Leaf] {
        switch self {
        case .leaf(let leaf): [leaf]
        case .rows(let boxes): boxes.flatMap { $0.leaves }
        }
    }

    /// In the order in which they start to move. The label of a button follows its plate.
    package var allRows: [Row] {
        leaves.flatMap { leaf in leaf.label.map { [leaf.row, $0] } ?? [leaf.row] }
    }

    /// The same tree, with other leaves.
    package func mapLeaves<Other>(_ transform: (Leaf) throws(Diagnostic) -> Box<Other>.Leaf)
        throws(Diagnostic) -> Box<Other>
    {
        switch self {
        case .leaf(let leaf): .leaf(try transform(leaf))
        case .rows(let boxes): .rows(try boxes.map { box throws(Diagnostic) in try box.mapLeaves(transform) })
        }
    }

    /// The same tree, with other rows. They are asked for in the order of ``allRows``.
    package func mapRows<Other>(_ transform: (Row) throws(Diagnostic) -> Other) throws(Diagnostic) -> Box<
        Other
    > {
        try mapLeaves { leaf throws(Diagnostic) in
            let row = try transform(leaf.row)
            return switch leaf.content {
            case .text: .init(row)
            case .image(let photo, let size): .init(row, content: .image(photo, size: size))
            case .button(let plate, let label):
                .init(row, content: .button(plate, label: try transform(label)))
            }
        }
    }
}

extension Box: Sendable where Row: Sendable {}
extension Box.Content: Sendable where Row: Sendable {}
extension Box.Leaf: Sendable where Row: Sendable {}

/// A button's background. Lengths are in px.
package final class Plate: Sendable {
    package let light: Paint
    package let dark: Paint?
    package let cornerRadius: Double
    package let padding: Point

    package init(light: Paint, dark: Paint?, cornerRadius: Double, padding: Point) {
        self.light = light
        self.dark = dark
        self.cornerRadius = cornerRadius
        self.padding = padding
    }
}

extension [TextLayout] {
    /// What the plate of a button must hold: the lines of all its texts, and any ink that reaches beyond them sideways.
    package var labelBox: Rect {
        var box = union(of: \.box)
        let ink = union(of: \.inkBounds)
        box.minX = Swift.min(box.minX, ink.minX)
        box.maxX = Swift.max(box.maxX, ink.maxX)
        return box
    }
}
