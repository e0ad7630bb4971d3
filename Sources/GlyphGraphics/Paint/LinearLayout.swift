import GlyphPlatform
import GlyphSupport

/// The direction of a CSS `linear-gradient()`.
enum LinearLayout: Hashable, Sendable {
    /// Clockwise from upward.
    case degrees(Double)
    /// Each coordinate is 1 or -1.
    case corner(x: Double, y: Double)

    static let downward = LinearLayout.degrees(180)
    static let example = "write it as linear-gradient(to right, gold, crimson 80%)"

    /// `nil` if the words are a colour stop.
    init?(words: [String]) throws(Diagnostic) {
        if words.count == 1, let degrees = CSSFunction.degrees(words[0]) {
            self = .degrees(degrees)
            return
        }
        guard words.first == "to" || words.first == "in" else { return nil }
        // Sorted, so that a corner's two sides may come in either order.
        switch words.dropFirst().sorted() {
        case ["top"]: self = .degrees(0)
        case ["right"]: self = .degrees(90)
        case ["bottom"]: self = .degrees(180)
        case ["left"]: self = .degrees(270)
        case ["left", "top"]: self = .corner(x: -1, y: -1)
        case ["right", "top"]: self = .corner(x: 1, y: -1)
        case ["bottom", "left"]: self = .corner(x: -1, y: 1)
        case ["bottom", "right"]: self = .corner(x: 1, y: 1)
        default:
            throw Diagnostic("\(words.joined(separator: " ").quoted) is not a direction", hint: Self.example)
        }
    }

    /// The gradient line, as CSS places it: corners get the end colours exactly.
    func geometry(in box: Rect) -> GradientGeometry {
        let angle =
            switch self {
            case .degrees(let degrees): degrees * .pi / 180
            case .corner(let x, let y): atan2(x * box.height, -y * box.width)
            }
        let length = abs(box.width * sin(angle)) + abs(box.height * cos(angle))
        let half = Point(sin(angle), -cos(angle)) * (length / 2)
        return .line(start: box.center - half, end: box.center + half)
    }
}
