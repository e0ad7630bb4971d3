import GlyphGraphics
import GlyphHeading
import GlyphMotionTree
import GlyphPlatform
import GlyphSupport
import GlyphTypeset

extension Document {
    /// The steps of a binary search. Eight find the width within 3 %, even for a line a thousand em long.
    private static let searchStepCount = 8

    /// The boxes with their texts set. To fill a canvas, the rows wrap at the width that lets them be largest.
    func typeset(with fonts: FontLibrary) throws(Diagnostic) -> Box<TypesetRow> {
        let unwrapped = try typeset(with: fonts, wrappingAt: nil)
        guard canvas.isFilled, !target.isRealText, let room = canvas.room, !root.leaves.isEmpty else {
            return unwrapped
        }
        func zoom(for extent: Rect) -> Double { min(room.width / extent.width, room.height / extent.height) }
        var bestWidth: Double?
        var bestZoom = zoom(for: extent(of: unwrapped))
        var wide = extent(of: unwrapped).width
        var narrow = min(root.allRows.map(\.styled.style.font.size).min() ?? 1, wide)
        for _ in 0..<Self.searchStepCount {
            let width = sqrt(narrow * wide)
            let extent = extent(of: try typeset(with: fonts, wrappingAt: width))
            if zoom(for: extent) > bestZoom {
                // A word may be wider than was asked for, which is no fault here.
                bestWidth = max(width, extent.width)
                bestZoom = zoom(for: extent)
            }
            let isTooTall = extent.height / room.height > max(extent.width, width) / room.width
            if isTooTall { narrow = width } else { wide = width }
        }
        return bestWidth == nil ? unwrapped : try typeset(with: fonts, wrappingAt: bestWidth)
    }

    /// A row on a curve or on a button keeps its lines.
    private func typeset(with fonts: FontLibrary, wrappingAt width: Double?) throws(Diagnostic) -> Box<
        TypesetRow
    > {
        try root.mapLeaves { leaf throws(Diagnostic) in
            switch leaf.content {
            case .text:
                return .init(
                    try TypesetRow(
                        leaf.row, wrappingAt: leaf.row.styled.curve == 0 ? width : nil, fonts: fonts))
            case .image(let photo, let size):
                return .init(
                    try TypesetRow(leaf.row, objectOfSize: size, fonts: fonts),
                    content: .image(photo, size: size))
            case .button(let plate, let label):
                let label = try TypesetRow(label, fonts: fonts)
                let box = label.layouts.labelBox
                let size = Point(box.width, box.height) + plate.padding * 2
                let row = try TypesetRow(
                    leaf.row, objectOfSize: Point(size.x.rounded(.up), size.y.rounded(.up)), fonts: fonts)
                return .init(row, content: .button(plate, label: label))
            }
        }
    }

    /// What the line boxes of all rows cover, one below another.
    private func extent(of root: Box<TypesetRow>) -> Rect {
        let leaves = root.leaves
        let boxes = leaves.map { $0.row.layouts.union(of: \.box) }
        let gaps = zip(leaves, leaves.dropFirst()).map { canvas.spacing(between: $0, and: $1) }.reduce(0, +)
        return Rect(
            width: max(boxes.map(\.width).max() ?? 0, 1),
            height: max(boxes.reduce(gaps) { $0 + $1.height }, 1))
    }
}
