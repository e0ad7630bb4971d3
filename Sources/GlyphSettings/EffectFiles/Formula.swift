import GlyphSupport

/// A number in an effect file: sums and products of numbers and names, as in `-0.2 * height + 1`.
struct Formula: Sendable {
    /// What may follow a number. Longer spellings come before those that they end in.
    enum Unit: String, CaseIterable {
        case milliseconds = "ms"
        case pixels = "px"
        case degrees = "deg"
        case seconds = "s"
        case percent = "%"

        var factor: Double {
            switch self {
            case .milliseconds: 0.001
            case .percent: 0.01
            case .pixels, .degrees, .seconds: 1
            }
        }
    }

    /// What a name stands for.
    struct Variable {
        let value: Double
        var isLength = false
    }

    /// How a formula that is a length comes to px.
    struct LengthScale {
        /// Multiplies a bare length, which is written for text of the reference size.
        var bare = 1.0
        /// The px that 100% stands for; `nil` where a percentage is only a number.
        var whole: Double?
    }

    private enum Operand {
        case number(Double, Unit?)
        case name(String)
        case negation
    }

    private struct Factor {
        let operand: Operand
        var isDivisor = false

        static let negation = Factor(operand: .negation)

        var unit: Unit? {
            if case .number(_, let unit) = operand { unit } else { nil }
        }

        var isName: Bool {
            if case .name = operand { true } else { false }
        }

        /// Whether the factor only turns a length round or shortens it, and so cannot be a length itself.
        var isDirection: Bool {
            switch operand {
            case .negation: true
            case .name(let name): name == "side" || name == "random"
            case .number: false
            }
        }
    }

    /// Each term is a product.
    private var terms: [[Factor]] = []

    /// - Parameter names: The names that it may use.
    init(_ text: String, names: [String]) throws(Diagnostic) {
        var term: [Factor] = []
        var wantsValue = true
        var isDivisor = false
        for word in Self.words(in: text) {
            switch (word, wantsValue) {
            case ("*", false), ("/", false):
                wantsValue = true
                isDivisor = word == "/"
            case ("+", false), ("-", false):
                terms.append(term)
                term = word == "-" ? [.negation] : []
                wantsValue = true
                isDivisor = false
            case ("+", true):
                continue
            case ("-", true):
                term.append(.negation)
            case (_, true):
                let isNegative = word.hasPrefix("-")
                if isNegative { term.append(.negation) }
                let operand = try Self.operand(isNegative ? String(word.dropFirst()) : word, names: names)
                term.append(Factor(operand: operand, isDivisor: isDivisor))
                wantsValue = false
            default:
                throw Diagnostic(
                    "\(text.quoted) lacks a sign before \(word.quoted)",
                    hint: "write sums and products, as in 2 * height - 1")
            }
        }
        guard !wantsValue else {
            throw Diagnostic(
                "\(text.quoted) lacks a value at its end", hint: "give a number or a parameter's name")
        }
        terms.append(term)
    }

    /// The first unit that is out of place in a formula that takes `units`.
    ///
    /// A term with a name in it is not judged, as the name may bring the right unit.
    func strayUnit(besides units: [Unit]) -> Unit? {
        for term in terms where !term.contains(where: \.isName) {
            let written = term.compactMap(\.unit)
            if !written.isEmpty, !written.contains(where: units.contains) { return written[0] }
        }
        return nil
    }

    /// Whether a percentage stands beside a number that is not plainly a length, and so could be meant in two ways.
    func hasAmbiguousPercentage(lengthNames: [String]) -> Bool {
        terms.contains { term in
            let hasLength = term.contains { factor in
                if case .name(let name) = factor.operand {
                    lengthNames.contains(name)
                } else {
                    factor.unit == .pixels
                }
            }
            return term.contains { $0.unit == .percent } && !hasLength && !Self.isShare(term)
        }
    }

    func value(_ lookUp: (String) -> Variable, lengthScale: LengthScale = LengthScale()) -> Double {
        terms.reduce(0) { sum, term in sum + Self.value(of: term, lookUp, lengthScale: lengthScale) }
    }

    private static func value(of term: [Factor], _ lookUp: (String) -> Variable, lengthScale: LengthScale)
        -> Double
    {
        var product = 1.0
        var namesLength = false
        for factor in term {
            let variable =
                switch factor.operand {
                case .number(let number, _): Variable(value: number)
                case .name(let name): lookUp(name)
                case .negation: Variable(value: -1)
                }
            product = factor.isDivisor ? product / variable.value : product * variable.value
            namesLength = namesLength || variable.isLength
        }
        if namesLength { return product }
        if isShare(term), let whole = lengthScale.whole { return product * whole }
        return product * lengthScale.bare
    }

    /// Whether the term is a percentage by itself. Beside a number, which may be a bare length, it is a part of that.
    private static func isShare(_ term: [Factor]) -> Bool {
        let magnitudes = term.filter { !$0.isDirection }
        return magnitudes.count == 1 && magnitudes[0].unit == .percent && !magnitudes[0].isDivisor
    }

    /// A name may hold a hyphen, so a minus between two values needs spaces around it.
    private static func words(in text: String) -> [String] {
        let spaced = text.lowercased().map { "*/+".contains($0) ? " \($0) " : "\($0)" }.joined()
        return spaced.split(whereSeparator: \.isWhitespace).map(String.init)
    }

    private static func operand(_ word: String, names: [String]) throws(Diagnostic) -> Operand {
        if names.contains(word) { return .name(word) }
        let unit = Unit.allCases.first { word.hasSuffix($0.rawValue) }
        guard let number = Double(decimal: word.dropLast(unit?.rawValue.count ?? 0)) else {
            throw Diagnostic(
                "\(word.quoted) is neither a number nor a parameter",
                hint: Suggestion.hint(for: word, in: names) ?? "declare it under parameters")
        }
        return .number(number * (unit?.factor ?? 1), unit)
    }
}
