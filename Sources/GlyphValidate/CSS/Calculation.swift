/// Works out `calc()` over numbers and times, or over lengths in px.
enum Calculation {
    static let functions = [
        "calc", "min", "max", "clamp", "round", "mod", "rem", "abs", "env", "attr", "if", "random",
        "sibling-index",
    ]

    /// `nil` for what is not followed here.
    static func evaluate(_ token: Token) -> Token? {
        if let seconds = token.seconds {
            return Token(kind: .dimension, offset: token.offset, text: "s", number: seconds)
        }
        if token.kind == .number || token.kind == .dimension { return token }
        guard token.functionName == "calc" || token.kind == .parentheses else { return nil }
        var words = token.children.words[...]
        guard var sum = product(&words) else { return nil }
        while let sign = words.popFirst() {
            guard sign.isDelimiter("+") || sign.isDelimiter("-"), let term = product(&words),
                term.text == sum.text
            else { return nil }
            sum.number += sign.text == "+" ? term.number : -term.number
        }
        return sum.number.isFinite ? sum : nil
    }

    /// What is surely wrong with a `calc()`: a sign with no spaces around it, or a bare number added to a quantity.
    static func fault(in token: Token) -> ValueFault? {
        guard token.functionName == "calc" else { return nil }
        let words = token.children.words
        if zip(words, words.dropFirst()).contains(where: { $0.kind != .delimiter && $1.kind != .delimiter }) {
            return ValueFault(
                kind: .invalid, message: "calc() has two values with no sign between",
                hint: "put spaces around + and -")
        }
        let terms = words.split { $0.isDelimiter("+") || $0.isDelimiter("-") }.compactMap { term in
            var rest = term
            return product(&rest)
        }
        guard let bare = terms.first(where: { $0.kind == .number }),
            let other = terms.first(where: { $0.kind == .dimension })
        else { return nil }
        return .missingUnit(bare, other.text)
    }

    private static func product(_ words: inout ArraySlice<Token>) -> Token? {
        guard var result = words.popFirst().flatMap(evaluate) else { return nil }
        while let sign = words.first, sign.isDelimiter("*") || sign.isDelimiter("/") {
            words.removeFirst()
            guard let factor = words.popFirst().flatMap(evaluate),
                factor.kind == .number || result.kind == .number && sign.text == "*"
            else { return nil }
            let number = sign.text == "*" ? result.number * factor.number : result.number / factor.number
            if factor.kind == .dimension { result = factor }
            result.number = number
        }
        return result
    }
}
