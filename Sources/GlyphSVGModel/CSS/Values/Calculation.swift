/// Works out `calc()` over numbers, times, and quantities that share one unit.
enum Calculation {
    private static let computingFunctions: [String?] = [
        "calc", "min", "max", "clamp", "round", "mod", "rem", "abs", "env", "attr", "if", "random",
        "sibling-index",
    ]

    /// Whether the token is a function that can give a number or a time.
    static func isComputed(_ token: Token) -> Bool { computingFunctions.contains(token.functionName) }

    /// The result as a number or dimension token, with times in seconds; `nil` for what is not followed here.
    static func evaluate(_ token: Token) -> Token? {
        if let seconds = token.seconds {
            return Token(kind: .dimension, offset: token.offset, text: "s", number: seconds)
        }
        if token.kind == .number || token.kind == .dimension { return token }
        guard token.functionName == "calc" || token.kind == .parentheses else { return nil }
        return sum(of: token.children.words)
    }

    /// What is surely wrong with a `calc()`: a sign with no spaces around it,
    /// or a bare number added to a quantity.
    static func fault(in token: Token) -> ValueFault? {
        guard token.functionName == "calc" else { return nil }
        let words = token.children.words
        // In "1s+2s" the sign is read as part of the second value.
        let hasAdjacentValues = zip(words, words.dropFirst()).contains { word, next in
            word.kind != .delimiter && next.kind != .delimiter
        }
        if hasAdjacentValues {
            return ValueFault(
                kind: .invalid, message: "calc() has two values with no sign between",
                hint: "put spaces around + and -")
        }
        let terms = words.split(whereSeparator: isPlusOrMinus).compactMap { termWords in
            var rest = termWords
            return readProduct(from: &rest)
        }
        guard let bareNumber = terms.first(where: { $0.kind == .number }),
            let quantity = terms.first(where: { $0.kind == .dimension })
        else { return nil }
        return .missingUnit(bareNumber, unit: quantity.text)
    }

    private static func isPlusOrMinus(_ token: Token) -> Bool {
        token.isDelimiter("+") || token.isDelimiter("-")
    }

    private static func sum(of words: [Token]) -> Token? {
        var rest = words[...]
        guard var sum = readProduct(from: &rest) else { return nil }
        while let sign = rest.popFirst() {
            guard isPlusOrMinus(sign), let term = readProduct(from: &rest) else { return nil }
            let hasSameUnit = term.text == sum.text
            guard hasSameUnit else { return nil }
            sum.number += sign.text == "+" ? term.number : -term.number
        }
        return sum.number.isFinite ? sum : nil
    }

    private static func readProduct(from words: inout ArraySlice<Token>) -> Token? {
        guard var product = words.popFirst().flatMap(evaluate) else { return nil }
        while let sign = words.first, sign.isDelimiter("*") || sign.isDelimiter("/") {
            words.removeFirst()
            guard let factor = words.popFirst().flatMap(evaluate) else { return nil }
            let isMultiplication = sign.text == "*"
            if factor.kind == .dimension {
                // A factor with a unit can only multiply a plain number, which then takes that unit.
                guard isMultiplication, product.kind == .number else { return nil }
                product.kind = .dimension
                product.text = factor.text
            }
            if isMultiplication {
                product.number *= factor.number
            } else {
                product.number /= factor.number
            }
        }
        return product
    }
}
