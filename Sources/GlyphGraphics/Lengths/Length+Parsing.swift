import GlyphSupport

extension Length {
    /// In characters. It also bounds how deeply brackets can nest.
    private static let longestText = 200

    /// Reads a number with a unit, or `calc()`, `min()`, `max()` or `clamp()` of those. A bare number is in px.
    ///
    /// The units are px, em, rem, vw, vh, vmin, vmax, cqw and cqi.
    public init(css text: String) throws(Diagnostic) { try self.init(css: text, for: "a length") }

    /// Reads the value of the option called `name`.
    package init(css text: String, for name: String) throws(Diagnostic) {
        let value = text.trimmed.lowercased()
        guard value.count <= Self.longestText else {
            throw Diagnostic("\(name) is longer than the limit of \(Self.longestText) characters")
        }
        guard let term = Double(decimal: value).map({ Term.amount($0, .px) }) ?? Term(value: value) else {
            throw Diagnostic("\(name) cannot be \(text.quoted)", hint: Self.hint(for: value))
        }
        self.init(term)
    }

    private static func hint(for value: String) -> String {
        guard value.contains("(") else { return "give a length such as 48, 48px, 1.5em or 3rem" }
        if value.contains("var(") { return "a length cannot hold var(), so give one in em or rem" }
        return
            "write it as in 'clamp(2rem, 1rem + 4vw, 5rem)', with a unit on each length and spaces around + and -"
    }
}

extension Quantity {
    /// Reads a length of this quantity, which is checked as it would be for text of the reference size.
    package func parseLength(_ text: String, for name: String) throws(Diagnostic) -> Length {
        let length = try Length(css: text, for: name)
        try check(length.pixels(fontSize: referenceFontSize), for: name)
        return length
    }
}

extension Length.Term {
    /// A number with a unit, or a function.
    fileprivate init?(value text: String) {
        guard let function = CSSFunction(text) else {
            guard let unit = Length.Unit.allCases.last(where: { text.hasSuffix($0.rawValue) }),
                let amount = Double(decimal: text.dropLast(unit.rawValue.count).trimmed)
            else { return nil }
            self = .amount(amount, unit)
            return
        }
        let arguments = CSSFunction.split(function.body) { $0 == "," }
        let terms = arguments.compactMap(Self.init(sum:))
        guard terms.count == arguments.count else { return nil }
        if function.name == "calc" || function.name.isEmpty, terms.count == 1 {
            self = terms[0]
            return
        }
        guard let kind = Length.Comparison(rawValue: String(function.name)),
            kind != .clamp || terms.count == 3
        else { return nil }
        self = .comparison(kind, terms)
    }

    /// As in CSS, a plus or a minus has spaces around it.
    private init?(sum text: String) {
        let words = CSSFunction.words(in: text)
        let signsByWord = ["+": 1.0, "-": -1.0]
        let signs = [1] + words.compactMap { signsByWord[$0] }
        let products = words.split(omittingEmptySubsequences: false) { signsByWord[$0] != nil }
        let terms = zip(signs, products).compactMap { sign, words in
            Self(product: words.joined(separator: " "))?.times(sign)
        }
        guard terms.count == products.count else { return nil }
        self = terms.count == 1 ? terms[0] : .sum(terms)
    }

    /// One length, multiplied and divided by any numbers.
    private init?(product text: String) {
        var factor = 1.0
        var lengths: [Length.Term] = []
        for quotient in CSSFunction.split(text, where: { $0 == "*" }) {
            let parts = CSSFunction.split(quotient) { $0 == "/" }
            for divisor in parts.dropFirst() {
                guard let number = Double(decimal: divisor), number != 0 else { return nil }
                factor /= number
            }
            if let number = Double(decimal: parts[0]) {
                factor *= number
                continue
            }
            guard let length = Self(value: parts[0]) else { return nil }
            lengths.append(length)
        }
        guard lengths.count == 1, factor.isFinite else { return nil }
        self = lengths[0].times(factor)
    }
}
