import CGlyphFreeType
import GlyphGraphics

/// An outline in the form that FreeType takes.
struct Contours: Sendable {
    var points: [Point] = []
    /// For each point, whether it is on the curve or which kind of control it is.
    var tags: [Int32] = []
    /// The index of each contour's last point.
    var ends: [Int] = []

    init() {}

    init(_ outline: Outline) {
        for step in outline.steps {
            switch step {
            case .move: if !points.isEmpty { ends.append(points.count - 1) }
            case .line: break
            case .quadratic(let control, _): add(control, tag: FT_CURVE_TAG_CONIC)
            case .cubic(let first, let second, _):
                add(first, tag: FT_CURVE_TAG_CUBIC)
                add(second, tag: FT_CURVE_TAG_CUBIC)
            }
            add(step.end, tag: FT_CURVE_TAG_ON)
        }
        if !points.isEmpty { ends.append(points.count - 1) }
    }

    mutating func add(_ point: Point, tag: Int32) {
        points.append(point)
        tags.append(tag)
    }

    /// The points of each line and curve. A curve lies within the box around them.
    var pieces: [[Point]] {
        var pieces: [[Point]] = []
        var start = 0
        for end in ends {
            var piece = [points[start]]
            for index in start + 1..<end + 1 {
                piece.append(points[index])
                if tags[index] == FT_CURVE_TAG_ON { pieces.append(exchange(&piece, with: [points[index]])) }
            }
            pieces.append(piece + [points[start]])
            start = end + 1
        }
        return pieces
    }
}
