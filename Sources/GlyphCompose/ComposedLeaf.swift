import GlyphGraphics
import GlyphMotionTree
import GlyphScene
import GlyphSupport

/// A leaf of a motion tree on its baseline: what it covers at rest, and the builder of its nodes.
final class ComposedLeaf {
    let leaf: Box<MotionTree.Row>.Leaf
    let baseline: any Baseline
    /// What its line boxes cover.
    let box: Rect
    let warnings: [Diagnostic]
    private(set) lazy var builder = RowBuilder(leaf.row, on: baseline, object: object)
    private let label: ComposedLeaf?

    init(_ leaf: Box<MotionTree.Row>.Leaf) {
        let arc = Arc(for: leaf.row.styled, layouts: leaf.row.layouts)
        self.leaf = leaf
        baseline = arc.map(ArcBaseline.init) ?? StraightBaseline()
        box = baseline.box(of: leaf.row.layouts)
        label = leaf.label.map { ComposedLeaf(.init($0)) }
        warnings = (arc?.warnings ?? []) + (label?.warnings ?? [])
    }

    /// The part of any spare width that goes to the left.
    var alignment: Double {
        leaf.row.styled.paragraph.alignment.fraction(isRightToLeft: leaf.row.styled.isRightToLeft)
    }

    /// The corners of each cluster's ink at rest.
    var inkCorners: [Point] {
        let inked = leaf.row.layouts.flatMap(\.clusters).filter(\.hasInk)
        let own = inked.flatMap { Outline(baseline.ink(of: $0)).steps.map(\.end) }
        return own + (label?.inkCorners.map { $0 + labelOffset } ?? [])
    }

    /// The row's nodes in each of its time slices; `nil` if it has none.
    var timeSlices: [Node]? { leaf.row.timeSlices?.map { RowBuilder($0, on: baseline, object: object).node } }

    private lazy var object: Node? = {
        switch leaf.content {
        case .text:
            return nil
        case .image(let photo, _):
            return Node(.image(photo.bitmap(in: box)))
        case .button(let plate, _):
            var shape = Node(.shape(Shape(Outline(box, cornerRadius: plate.cornerRadius))))
            shape.fill = Fill(plate.light, dark: plate.dark, across: box)
            var text = label?.builder.node
            text?.position = labelOffset
            return Node(.group([shape] + [text].compactMap { $0 }))
        }
    }()

    /// Where the origin of a label's layouts is on its plate.
    private var labelOffset: Point {
        let offset = box.center - (leaf.label?.layouts.labelBox ?? box).center
        return Point(offset.x, offset.y.rounded())
    }
}
