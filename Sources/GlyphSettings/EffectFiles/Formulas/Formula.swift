import GlyphGraphics
import GlyphPlatform
import GlyphSupport

/// A number in an effect file: sums and products of numbers, names and functions, as in `-0.2 * height + abs(offset)`.
struct Formula: Sendable {
    /// What may follow a number.
    struct Unit: Equatable {
        let name: String
        /// What a number with this unit is multiplied by.
        var multiplier = 1.0

        static let seconds = Unit(name: "s")
        static let milliseconds = Unit(name: "ms", multiplier: 0.001)
        static let degrees = Unit(name: "deg")
        static let percent = Unit(name: "%", multiplier: 0.01)
        // These two are written for the reference size, and are then scaled to the text's.
        static let pixels = Unit(name: "px")
        static let em = Unit(name: "em", multiplier: referenceFontSize)

        /// It stays the same at every font size.
        static let rem = Unit(name: "rem", multiplier: Length.rem(1).pixels(fontSize: 0))

        static let all = [seconds, milliseconds, degrees, percent, pixels, em, rem]

        var isLength: Bool { self == .pixels || self == .em || self == .rem }
    }

    /// What a name stands for.
    struct Variable {
        let value: Double
        /// Whether the value is in px, and so already suits the font size.
        var isLength = false
    }

    typealias LookUp = (_ name: String) -> Variable

    /// How a formula that is a length is turned into px. The default leaves every number as it is.
    struct LengthScale {
        /// The font size over the reference size, which the lengths in a file are written for.
        var sizeRatio = 1.0
        /// The px that 100% stands for; `nil` where a percentage is only a number.
        var fullLength: Double?
        /// What 1deg stands for. Within `sin` and `cos` a bare number is in radians, as in CSS.
        var degree = 1.0
    }

    /// The products that are added up.
    let terms: [Term]

    func value(_ lookUp: LookUp, lengthScale: LengthScale = LengthScale()) -> Double {
        terms.reduce(0) { sum, term in sum + term.value(lookUp, lengthScale: lengthScale) }
    }
}

extension Formula {
    init(constant: Double) {
        let factor = Factor(operand: .number(constant, unit: nil))
        self.init(terms: [Term(factors: [factor])])
    }

    enum Function: String, CaseIterable {
        /// Also brackets with no name before them.
        case calc
        case sine = "sin"
        case cosine = "cos"
        case abs, min, max, clamp

        /// Whether its result is of the same kind as its arguments, such as a length.
        var keepsKind: Bool { self != .sine && self != .cosine }
        var arguments: (counts: ClosedRange<Int>, inWords: String) {
            switch self {
            case .calc, .sine, .cosine, .abs: (1...1, "one value")
            case .min, .max: (2...Int.max, "two or more values")
            case .clamp: (3...3, "three values")
            }
        }

        /// - Parameter arguments: As many as it takes.
        func apply(to arguments: [Double]) -> Double {
            // A value that is no number must not be lost, as it is how a fault is found.
            guard !arguments.contains(where: \.isNaN) else { return .nan }
            return switch self {
            case .calc: arguments[0]
            case .clamp: Double.maximum(arguments[0], .minimum(arguments[1], arguments[2]))
            case .sine: sin(arguments[0])
            case .cosine: cos(arguments[0])
            case .abs: arguments[0].magnitude
            case .min: arguments.reduce(.infinity, Double.minimum)
            case .max: arguments.reduce(-.infinity, Double.maximum)
            }
        }
    }

    /// - Parameter names: The parameters that it may use.
    init(_ text: String, names: [String]) throws(Diagnostic) {
        let sum = try Arithmetic(text, units: Unit.all.map(\.name))
        self = try FormulaReader(text: text, names: names).formula(sum)
    }
}

/// Gives the names, units and functions of some arithmetic their meaning in an effect file.
private struct FormulaReader {
    let text: String
    let names: [String]

    func formula(_ sum: Arithmetic) throws(Diagnostic) -> Formula {
        let terms = try sum.products.map { product throws(Diagnostic) in
            Formula.Term(factors: try product.map(factor))
        }
        return Formula(terms: terms)
    }

    private func factor(_ factor: Arithmetic.Factor) throws(Diagnostic) -> Formula.Factor {
        Formula.Factor(operand: try operand(factor.operand), isDivisor: factor.isDivisor)
    }

    private func operand(_ operand: Arithmetic.Operand) throws(Diagnostic) -> Formula.Factor.Operand {
        switch operand {
        case .negation:
            return .negation
        case .number(let number, let name):
            let unit = Formula.Unit.all.first { $0.name == name }
            return .number(number * (unit?.multiplier ?? 1), unit: unit)
        case .name(let word):
            if names.contains(word) { return .parameter(word) }
            if let variable = PlaceVariable(rawValue: word) { return .place(variable) }
            if word == "pi" { return .number(.pi, unit: nil) }
            throw Diagnostic(
                "\(word.quoted) is neither a number nor a parameter", hint: hint(forUnknown: word))
        case .call(let name, let arguments):
            guard let function = name.isEmpty ? .calc : Formula.Function(rawValue: name) else {
                throw .unknown("function", name, among: Formula.Function.allCases.map(\.rawValue))
            }
            guard function.arguments.counts.contains(arguments.count) else {
                throw Diagnostic("\(name)() takes \(function.arguments.inWords), in \(text.quoted)")
            }
            return .call(function, try arguments.map(formula))
        }
    }

    private func hint(forUnknown word: String) -> String {
        let known = names + PlaceVariable.allCases.map(\.rawValue)
        let parts = word.split(separator: "-").map(String.init)
        if parts.count > 1, parts.allSatisfy({ known.contains($0) || Double(decimal: $0) != nil }) {
            return "put spaces around a minus, as in \(parts.joined(separator: " - "))"
        }
        return Suggestion.hint(for: word, in: known) ?? "declare it under parameters"
    }
}
