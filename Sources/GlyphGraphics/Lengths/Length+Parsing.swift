import GlyphSupport

extension Length {
    /// In characters.
    private static let longestText = 200

    /// Reads a number with a unit, or `calc()`, `min()`, `max()` or `clamp()` of those. A bare number is in px.
    ///
    /// The units are px, em, rem, vw, vh, vmin, vmax, cqw and cqi.
    public init(css text: String) throws(Diagnostic) { try self.init(css: text, for: "a length") }

    /// Reads the value of the option called `name`.
    package init(css text: String, for name: String) throws(Diagnostic) {
        let value = text.trimmed.lowercased()
        guard value.count <= Self.longestText else {
            throw Diagnostic(
                "\(name) is longer than the limit of \(Self.longestText) characters", option: name)
        }
        if let pixels = Double(decimal: value) {
            self = .px(pixels)
            return
        }
        guard let sum = try? Arithmetic(value, units: Unit.allCases.map(\.rawValue)), let term = Term(sum)
        else {
            throw Diagnostic.unreadable(text, for: name, hint: Self.hint(for: value))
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
    /// `nil` unless every product is one length, multiplied and divided by any numbers.
    fileprivate init?(_ sum: Arithmetic) {
        let terms = sum.products.compactMap(Self.init(product:))
        guard terms.count == sum.products.count else { return nil }
        self = terms.count == 1 ? terms[0] : .sum(terms)
    }

    private init?(product: [Arithmetic.Factor]) {
        var multiplier = 1.0
        var length: Length.Term?
        for factor in product {
            switch factor.operand {
            case .negation:
                multiplier.negate()
            case .number(let number, unit: ""):
                multiplier = factor.isDivisor ? multiplier / number : multiplier * number
            case .number, .name, .call:
                guard length == nil, !factor.isDivisor, let term = Self(factor.operand) else { return nil }
                length = term
            }
        }
        guard let length, multiplier.isFinite else { return nil }
        self = length.times(multiplier)
    }

    private init?(_ operand: Arithmetic.Operand) {
        if case .number(let amount, let name) = operand, let unit = Length.Unit(rawValue: name) {
            self = .amount(amount, unit)
            return
        }
        guard case .call(let name, let arguments) = operand else { return nil }
        let terms = arguments.compactMap(Self.init)
        guard terms.count == arguments.count else { return nil }
        if name == "calc" || name.isEmpty, terms.count == 1 {
            self = terms[0]
            return
        }
        guard let kind = Length.Comparison(rawValue: name), kind != .clamp || terms.count == 3 else {
            return nil
        }
        self = .comparison(kind, terms)
    }
}
