import GlyphSupport

extension Formula {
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
