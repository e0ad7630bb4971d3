/// Finds numbers that lack the unit that CSS requires.
enum UnitCheck {
    /// The first of `tokens` that is, or works out as, a number with no unit. `unit` is the one to suggest.
    static func fault(in tokens: [Token], unit: String) -> ValueFault? {
        for token in tokens {
            if let fault = Calculation.fault(in: token) { return fault }
            guard Calculation.evaluate(token)?.kind == .number else { continue }
            // A plain 0 needs no unit, but calc(0) does.
            guard token.kind == .function || token.number != 0 else { continue }
            if token.kind == .number { return .missingUnit(token, unit: unit) }
            return ValueFault(
                kind: .missingUnit, message: "\(token.spelling) has no unit", hint: "multiply it by 1\(unit)")
        }
        return nil
    }
}
