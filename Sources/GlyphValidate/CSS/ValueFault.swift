/// Why a browser drops a declaration.
struct ValueFault {
    enum Kind {
        case missingUnit, smilWord, easingRange, invalid
    }

    let kind: Kind
    let message: String
    let hint: String

    static func missingUnit(_ token: Token, _ unit: String) -> ValueFault {
        ValueFault(
            kind: .missingUnit, message: "\(token.spelling) has no unit",
            hint: "write \(token.spelling)\(unit)")
    }
}
