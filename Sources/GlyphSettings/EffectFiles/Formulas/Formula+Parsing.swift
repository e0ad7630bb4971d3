import GlyphSupport

extension Formula {
    /// - Parameter names: The names that it may use.
    init(_ text: String, names: [String]) throws(Diagnostic) {
        var parser = FormulaParser(text: text, names: names)
        self.init(terms: try parser.terms())
    }
}

/// Reads values and the signs between them, in turn.
private struct FormulaParser {
    private let text: String
    private let names: [String]
    private var remainingWords: ArraySlice<String>

    init(text: String, names: [String]) {
        self.text = text
        self.names = names
        remainingWords = Self.words(in: text)[...]
    }

    mutating func terms() throws(Diagnostic) -> [Formula.Term] {
        var terms: [Formula.Term] = []
        var factors = try signedValue()
        while let sign = remainingWords.popFirst() {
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
        return terms
    }

    /// The next number or name, after one negation for each minus sign before it.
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

    private func operand(_ word: String) throws(Diagnostic) -> Formula.Factor.Operand {
        if names.contains(word) { return .name(word) }
        let unit = Formula.Unit.allCases.first { word.hasSuffix($0.rawValue) }
        let digits = word.dropLast(unit?.rawValue.count ?? 0)
        guard let number = Double(decimal: digits) else {
            throw Diagnostic(
                "\(word.quoted) is neither a number nor a parameter",
                hint: Suggestion.hint(for: word, in: names) ?? "declare it under parameters")
        }
        return .number(number * (unit?.multiplier ?? 1), unit: unit)
    }

    /// A name may hold a hyphen, so a minus between two values needs spaces around it. Other signs do not.
    private static func words(in text: String) -> [String] {
        var spaced = ""
        for character in text.lowercased() {
            let isSign = "*/+".contains(character)
            spaced += isSign ? " \(character) " : String(character)
        }
        return spaced.split(whereSeparator: \.isWhitespace).map(String.init)
    }
}
