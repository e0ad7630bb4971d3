/// Why a browser drops a declaration.
struct ValueFault {
    /// Each kind is reported by a rule of its own.
    enum Kind {
        case missingUnit, smilWord, easingRange, invalid
    }

    let kind: Kind
    let message: String
    let hint: String
    var fix: Fix?

    static func missingUnit(_ token: Token, unit: String) -> ValueFault {
        ValueFault(
            kind: .missingUnit, message: "\(token.spelling) has no unit",
            hint: "write \(token.spelling)\(unit)")
    }
}
