import GlyphEffects
import GlyphGraphics
import GlyphPlatform
import GlyphSupport
import GlyphTypeset

/// Finds the width at which the rows of a document must wrap to be as large as they can on its canvas.
struct CanvasFiller {
    let fonts: FontLibrary

    /// The steps of a binary search. Eight find the width within 3 %, even for a line a thousand em long.
    private static let stepCount = 8

    /// A document that is not to fill a canvas comes back as it is.
    func wrapping(_ document: Document) throws(Diagnostic) -> Document {
        guard document.canvas.isFilled, let room = document.canvas.room, !document.rows.isEmpty else {
            return document
        }
        var best = document
        let unwrapped = try extent(of: document)
        func zoom(for extent: Rect) -> Double { min(room.width / extent.width, room.height / extent.height) }
        var bestZoom = zoom(for: unwrapped)
        var narrow = min(document.rows.map(\.style.font.size).min() ?? 1, unwrapped.width)
        var wide = unwrapped.width
        for _ in 0..<Self.stepCount {
            let width = sqrt(narrow * wide)
            let candidate = document.wrapped(at: width)
            let extent = try extent(of: candidate)
            if zoom(for: extent) > bestZoom {
                // A word may be wider than was asked for, which is no fault here.
                best = document.wrapped(at: max(width, extent.width))
                bestZoom = zoom(for: extent)
            }
            let isTooTall = extent.height / room.height > max(extent.width, width) / room.width
            if isTooTall { narrow = width } else { wide = width }
        }
        return best
    }

    /// That of the line boxes of all rows, one below another.
    private func extent(of document: Document) throws(Diagnostic) -> Rect {
        let typesetters = try RowTypesetter.all(for: document, fonts: fonts)
        let boxes = typesetters.filter { !$0.row.isLabel }.map { $0.request.sentences.union(of: \.whole.box) }
        let gaps = document.rows.indices.dropFirst().map(document.spacing).reduce(0, +)
        return Rect(
            width: max(boxes.map(\.width).max() ?? 0, 1),
            height: max(boxes.reduce(gaps) { $0 + $1.height }, 1))
    }
}

extension Document {
    /// A row on a curve or a button keeps its lines, and one with a narrower width of its own keeps that.
    fileprivate func wrapped(at width: Double) -> Document {
        var document = self
        for index in rows.indices where rows[index].curve == 0 && !rows[index].isLabel {
            document.rows[index].paragraph.maxWidth = min(width, rows[index].paragraph.maxWidth ?? width)
        }
        return document
    }
}
