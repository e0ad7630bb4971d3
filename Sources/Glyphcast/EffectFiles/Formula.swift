/// A number in an effect file: sums and products of numbers and names, as in `-0.2 * height + 1`.
struct Formula: Sendable {
    private enum Factor {
        case number(Double)
        case name(String)
    }

    /// Each term is a product.
    private var terms: [[(factor: Factor, isDivisor: Bool)]] = [[]]

    /// - Parameter names: The names that it may use.
    init(_ text: String, names: [String]) throws(Diagnostic) {
        // A name may hold a hyphen, so a minus between two values needs spaces around it.
        let words = text.lowercased().flatMap { "*/+".contains($0) ? " \($0) " : "\($0)" }.split(
            whereSeparator: \.isWhitespace
        ).map { String($0) }
        var (wantsValue, isDivisor) = (true, false)
        for word in words {
            switch (word, wantsValue) {
            case ("*", false), ("/", false): (wantsValue, isDivisor) = (true, word == "/")
            case ("+", false), ("-", false):
                terms.append([(.number(word == "-" ? -1 : 1), false)])
                (wantsValue, isDivisor) = (true, false)
            case ("+", true): continue
            case (_, true):
                if word.hasPrefix("-") { terms[terms.count - 1].append((.number(-1), false)) }
                guard word != "-" else { continue }
                terms[terms.count - 1].append(
                    (
                        try Self.factor(String(word.dropFirst(word.hasPrefix("-") ? 1 : 0)), names: names),
                        isDivisor
                    ))
                wantsValue = false
            default:
                throw Diagnostic(
                    "\(text.quoted) lacks a sign before \(word.quoted)",
                    hint: "write sums and products, as in 2 * height - 1")
            }
        }
        guard !wantsValue else {
            throw Diagnostic(
                "\(text.quoted) lacks a value at its end", hint: "give a number or a parameter's name")
        }
    }

    private static func factor(_ word: String, names: [String]) throws(Diagnostic) -> Factor {
        if names.contains(word) { return .name(word) }
        guard let number = Double(decimal: word, units: ["ms": 0.001, "px": 1, "deg": 1, "s": 1, "%": 0.01])
        else {
            throw Diagnostic(
                "\(word.quoted) is neither a number nor a parameter",
                hint: Suggestion.hint(for: word, in: names) ?? "declare it under parameters")
        }
        return .number(number)
    }

    /// - Parameter lengthScale: Multiplies each term that has no length among its names, as a bare length is for 34 px text.
    func value(_ lookUp: (String) -> (value: Double, isLength: Bool), lengthScale: Double = 1) -> Double {
        terms.reduce(0) { sum, term in
            var (product, hasLength) = (1.0, false)
            for (factor, isDivisor) in term {
                let (value, isLength) =
                    switch factor {
                    case .number(let number): (number, false)
                    case .name(let name): lookUp(name)
                    }
                (product, hasLength) = (isDivisor ? product / value : product * value, hasLength || isLength)
            }
            return sum + product * (hasLength ? 1 : lengthScale)
        }
    }
}
