import GlyphMotion
import GlyphSupport

/// The `ease` of a segment in an effect file.
enum Ease {
    /// A smooth curve through the values before and after it.
    case cubic
    case bezier(Easing)

    private static let namedEasings: KeyValuePairs<String, Easing> = [
        "linear": .linear, "ease": .ease, "ease-in": .easeIn, "ease-out": .easeOut, "ease-in-out": .easeInOut,
    ]

    /// Reads a name, or the four numbers of CSS's `cubic-bezier()`.
    init(_ setting: Setting) throws(Diagnostic) {
        let words = try setting.texts().map { $0.lowercased() }
        if words.count > 1 {
            self = .bezier(try Self.easing(controlPoints: words))
        } else {
            self = try Self.named(words.first ?? "")
        }
    }

    private static func named(_ name: String) throws(Diagnostic) -> Ease {
        if name == "cubic" { return .cubic }
        guard let match = namedEasings.first(where: { $0.key == name }) else {
            throw .unknown("ease", name, among: namedEasings.map(\.key) + ["cubic"])
        }
        return .bezier(match.value)
    }

    private static func easing(controlPoints words: [String]) throws(Diagnostic) -> Easing {
        let numbers = words.compactMap { Double(decimal: $0) }
        let isFourNumbers = words.count == 4 && numbers.count == 4
        guard isFourNumbers, (0...1).contains(numbers[0]), (0...1).contains(numbers[2]) else {
            throw Diagnostic(
                "an ease is four numbers, the first and third in 0…1", hint: "write [0.4, 0, 0.2, 1]")
        }
        return Easing(numbers[0], numbers[1], numbers[2], numbers[3])
    }
}
