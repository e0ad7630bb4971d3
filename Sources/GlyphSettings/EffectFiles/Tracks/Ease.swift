import GlyphGraphics
import GlyphMotion
import GlyphSupport

/// The `ease` of a segment in an effect file.
enum Ease: Sendable {
    /// A smooth curve through the values before and after it.
    case cubic
    case bezier(Easing)
    case formula(EasingFormula.Family, EasingFormula.Ends)
    case steps(Int, Steps.Position)

    private static let named: [(name: String, ease: Ease)] =
        [
            ("linear", .bezier(.linear)), ("ease", .bezier(.ease)), ("ease-in", .bezier(.easeIn)),
            ("ease-out", .bezier(.easeOut)), ("ease-in-out", .bezier(.easeInOut)), ("cubic", .cubic),
            ("step-start", .steps(1, .start)), ("step-end", .steps(1, .end)),
        ]
        + EasingFormula.Family.allCases.flatMap { family in
            EasingFormula.Ends.allCases.map { ends in
                ("\(family.rawValue)-\(ends.rawValue)", Ease.formula(family, ends))
            }
        }

    /// Reads a name, `cubic-bezier()`, its four numbers as a list, or `steps()`.
    init(_ setting: Setting) throws(Diagnostic) {
        let words = try setting.texts().map { $0.trimmed.lowercased() }
        guard words.count == 1, let word = words.first else {
            self = try Self.bezier(controlPoints: words)
            return
        }
        let function = CSSFunction(word)
        let arguments = CSSFunction.split(function?.body ?? "") { $0 == "," }
        switch function?.name {
        case "cubic-bezier": self = try Self.bezier(controlPoints: arguments)
        case "steps": self = try Self.steps(arguments)
        default:
            guard let match = Self.named.first(where: { $0.name == word }) else {
                let families = EasingFormula.Family.allCases.map(\.rawValue).listed(with: "or")
                let choices =
                    "give linear, ease, cubic, cubic-bezier(), steps(), or \(families) with -in, -out or -in-out"
                throw Diagnostic(
                    "unknown ease \(word.quoted)",
                    hint: Suggestion.hint(for: word, in: Self.named.map(\.name)) ?? choices)
            }
            self = match.ease
        }
    }

    /// The move to a value that takes some seconds.
    func segment(to target: Double, in duration: Double) -> Segment {
        switch self {
        case .cubic: Cubic(to: target, in: duration).segment
        case .bezier(let easing): Linear(to: target, in: duration, easing).segment
        case .formula(let family, let ends): Eased(to: target, in: duration, family, ends).segment
        case .steps(let count, let position): Steps(to: target, in: duration, count: count, position).segment
        }
    }

    private static func bezier(controlPoints words: [String]) throws(Diagnostic) -> Ease {
        let numbers = words.compactMap { Double(decimal: $0) }
        let isFourNumbers = words.count == 4 && numbers.count == 4
        guard isFourNumbers, (0...1).contains(numbers[0]), (0...1).contains(numbers[2]) else {
            throw Diagnostic(
                "an ease is four numbers, the first and third in 0…1", hint: "write [0.4, 0, 0.2, 1]")
        }
        return .bezier(Easing(numbers[0], numbers[1], numbers[2], numbers[3]))
    }

    private static func steps(_ arguments: [String]) throws(Diagnostic) -> Ease {
        let name = arguments.count > 1 ? arguments[1] : "end"
        let position = try Steps.Position(
            named: name == "start" || name == "end" ? "jump-" + name : name, kind: "step position")
        let counts = (position == .none ? 2 : 1)...Steps.limit
        guard arguments.count <= 2, let count = Int(arguments[0]), counts.contains(count) else {
            throw Diagnostic(
                "steps() takes a whole number from \(counts.lowerBound) to \(Steps.limit.grouped), and perhaps a position",
                hint: "write steps(4) or 'steps(4, jump-start)'")
        }
        return .steps(count, position)
    }
}
