/// Why a browser drops a declaration.
package struct ValueFault {
    /// Each kind is reported by a rule of its own.
    package enum Kind {
        case missingUnit, smilWord, easingRange, invalid
    }

    package let kind: Kind
    package let message: String
    package let hint: String
    /// A wrong word, with the one that was meant.
    package var correction: (token: Token, word: String)?

    static func missingUnit(_ token: Token, unit: String) -> ValueFault {
        ValueFault(
            kind: .missingUnit, message: "\(token.spelling) has no unit",
            hint: "write \(token.spelling)\(unit)")
    }
}
