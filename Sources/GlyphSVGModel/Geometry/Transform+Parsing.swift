import GlyphGraphics
import GlyphPlatform

extension Transform {
    package var isTranslation: Bool { self == .translation(Point(e, f)) }

    /// One transform function, with lengths in px and angles in degrees.
    package init?(function name: String, arguments: [Double]) {
        switch (name.asciiLowercased, arguments.count) {
        case ("translate", 1), ("translatex", 1): self = .translation(Point(arguments[0], 0))
        case ("translate", 2), ("translate3d", 3): self = .translation(Point(arguments[0], arguments[1]))
        case ("translatey", 1): self = .translation(Point(0, arguments[0]))
        case ("scale", 1): self = .scale(arguments[0], arguments[0])
        case ("scale", 2): self = .scale(arguments[0], arguments[1])
        case ("scalex", 1): self = .scale(arguments[0], 1)
        case ("scaley", 1): self = .scale(1, arguments[0])
        case ("skewx", 1): self = .skew(degrees: arguments[0])
        case ("skewy", 1): self.init(b: tan(arguments[0] * .pi / 180))
        case ("rotate", 1): self = .rotation(degrees: arguments[0])
        case ("rotate", 3):
            self = .rotation(degrees: arguments[0]).about(Point(arguments[1], arguments[2]))
        case ("matrix", 6):
            self.init(
                a: arguments[0], b: arguments[1], c: arguments[2], d: arguments[3], e: arguments[4],
                f: arguments[5])
        default: return nil
        }
    }

    /// A transform list, from CSS or from an attribute; `nil` if it has percentages or anything else unknown.
    package init?(list tokens: [Token]) {
        self = .identity
        for function in tokens.words where !function.isDelimiter(",") && function.keyword != "none" {
            guard let arguments = Self.arguments(of: function),
                let step = Transform(function: function.text, arguments: arguments)
            else { return nil }
            self = self * step
        }
    }

    /// `nil` unless each argument is a plain number, or is in px or degrees.
    private static func arguments(of function: Token) -> [Double]? {
        var numbers: [Double] = []
        for word in function.children.words where !word.isDelimiter(",") {
            guard let value = Calculation.evaluate(word) else { return nil }
            guard ["", "px", "deg"].contains(value.text) else { return nil }
            numbers.append(value.number)
        }
        return numbers
    }
}
