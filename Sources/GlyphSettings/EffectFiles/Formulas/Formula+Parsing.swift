import GlyphMotionTree
import GlyphSupport

extension Formula {
    /// - Parameter names: The parameters that it may use.
    init(_ text: String, names: [String]) throws(Diagnostic) {
        var parser = FormulaParser(text: text, names: names)
        self = try parser.wholeFormula()
    }
}

/// Reads values and the signs between them, in turn.
private struct FormulaParser {
    private let text: String
    private let names: [String]
    private var remainingWords: ArraySlice<String>
    private var depth = 0

    init(text: String, names: [String]) {
        self.text = text
        self.names = names
        remainingWords = Self.words(in: text)[...]
    }

    mutating func wholeFormula() throws(Diagnostic) -> Formula {
        let formula = try sum()
        guard let stray = remainingWords.first else { return formula }
        let hint = stray == "," ? "write decimals with a point" : "remove it, or open a bracket before it"
        throw Diagnostic("\(text.quoted) has a stray \(stray.quoted)", hint: hint)
    }

    /// Reads as far as a comma, a closing bracket or the end.
    private mutating func sum() throws(Diagnostic) -> Formula {
        var terms: [Formula.Term] = []
        var factors = try signedValue()
        while let sign = remainingWords.first, sign != ")", sign != "," {
            remainingWords.removeFirst()
            switch sign {
            case "*":
                factors += try signedValue()
            case "/":
                factors += try signedValue(isDivisor: true)
            case "+", "-":
                terms.append(Formula.Term(factors: factors))
                factors = sign == "-" ? [.negation] : []
                factors += try signedValue()
            default:
                throw Diagnostic(
                    "\(text.quoted) lacks a sign before \(sign.quoted)",
                    hint: "write sums and products, as in 2 * height - 1")
            }
        }
        terms.append(Formula.Term(factors: factors))
        return Formula(terms: terms)
    }

    /// The next number, name or call, after one negation for each minus sign before it.
    private mutating func signedValue(isDivisor: Bool = false) throws(Diagnostic) -> [Formula.Factor] {
        var factors: [Formula.Factor] = []
        while var word = remainingWords.popFirst() {
            if word.hasPrefix("-") {
                factors.append(.negation)
                word.removeFirst()
                if word.isEmpty { continue }
            } else if word == "+" {
                continue
            }
            factors.append(Formula.Factor(operand: try operand(word), isDivisor: isDivisor))
            return factors
        }
        throw Diagnostic(
            "\(text.quoted) lacks a value at its end", hint: "give a number or a parameter's name")
    }

    private mutating func operand(_ word: String) throws(Diagnostic) -> Formula.Factor.Operand {
        if word == "(" { return try call(of: .brackets) }
        guard word != ")", word != "," else {
            throw Diagnostic(
                "\(text.quoted) lacks a value before \(word.quoted)",
                hint: "give a number or a parameter's name")
        }
        guard remainingWords.first == "(", word.first?.isLetter == true else { return try value(word) }
        guard let function = Formula.Function(rawValue: word) else {
            throw .unknown("function", word, among: Formula.Function.allCases.dropFirst().map(\.rawValue))
        }
        remainingWords.removeFirst()
        return try call(of: function)
    }

    /// Reads what follows an opening bracket.
    private mutating func call(of function: Formula.Function) throws(Diagnostic) -> Formula.Factor.Operand {
        depth += 1
        defer { depth -= 1 }
        guard depth <= Limits.formulaDepth else {
            throw Diagnostic("brackets nest deeper than the limit of \(Limits.formulaDepth) levels")
        }
        var arguments = [try sum()]
        while let sign = remainingWords.popFirst() {
            guard sign == ")" else {
                arguments.append(try sum())
                continue
            }
            guard function.takesSeveral == (arguments.count > 1) else {
                let expected = function.takesSeveral ? "two or more values" : "one value"
                throw Diagnostic("\(function.rawValue)() takes \(expected), in \(text.quoted)")
            }
            return .call(function, arguments)
        }
        throw Diagnostic(
            "\(text.quoted) lacks a closing bracket",
            hint: "add it, and put quotes around a formula that has a comma")
    }

    private func value(_ word: String) throws(Diagnostic) -> Formula.Factor.Operand {
        if names.contains(word) { return .parameter(word) }
        if let variable = PlaceVariable(rawValue: word) { return .place(variable) }
        if word == "pi" { return .number(.pi, unit: nil) }
        let unit = Formula.Unit.allCases.first { word.hasSuffix($0.rawValue) }
        let digits = word.dropLast(unit?.rawValue.count ?? 0)
        guard let number = Double(decimal: digits) else {
            throw Diagnostic(
                "\(word.quoted) is neither a number nor a parameter", hint: hint(forUnknown: word))
        }
        return .number(number * (unit?.multiplier ?? 1), unit: unit)
    }

    private func hint(forUnknown word: String) -> String {
        let known = names + PlaceVariable.allCases.map(\.rawValue)
        let parts = word.split(separator: "-").map(String.init)
        if parts.count > 1, parts.allSatisfy({ known.contains($0) || Double(decimal: $0) != nil }) {
            return "put spaces around a minus, as in \(parts.joined(separator: " - "))"
        }
        return Suggestion.hint(for: word, in: known) ?? "declare it under parameters"
    }

    /// A name may hold a hyphen, so a minus between two values needs spaces around it. Other signs do not.
    private static func words(in text: String) -> [String] {
        var spaced = ""
        for character in text.lowercased() {
            let isSign = "*/+(),".contains(character)
            spaced += isSign ? " \(character) " : String(character)
        }
        return spaced.split(whereSeparator: \.isWhitespace).map(String.init)
    }
}
