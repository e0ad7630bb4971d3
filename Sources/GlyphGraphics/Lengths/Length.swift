import GlyphSupport

/// A length as CSS has it, such as `0.5em`, `3rem` or `clamp(2rem, 5vw, 4rem)`.
///
/// Real text hands it to the browser. Every other format works it out in px, where a rem is 16 px and the viewport is
/// 1,280 by 720.
public struct Length: Hashable, Sendable {
    enum Unit: String, CaseIterable {
        case px, em, rem, vw, vh, vmin, vmax, cqw, cqi
    }

    enum Comparison: String {
        case min, max, clamp
    }

    indirect enum Term: Hashable, Sendable {
        case amount(Double, Unit)
        case sum([Term])
        case multiple(Double, of: Term)
        case comparison(Comparison, [Term])
    }

    let term: Term

    init(_ term: Term) { self.term = term }

    /// Some px.
    public static func px(_ amount: Double) -> Length { Length(.amount(amount, .px)) }

    /// Some times the font size. For the font size itself, an em is the size that the text would otherwise have.
    public static func em(_ amount: Double) -> Length { Length(.amount(amount, .em)) }

    /// Some times the font size of the page's root.
    public static func rem(_ amount: Double) -> Length { Length(.amount(amount, .rem)) }

    /// The px that it is given in; `nil` if it is given in any other way.
    package var plainPixels: Double? {
        if case .amount(let amount, .px) = term { amount } else { nil }
    }

    /// Whether it follows the size of the viewport or of a container.
    package var isFluid: Bool { term.isFluid }

    /// It is written anew from its numbers, so no part of what was typed reaches a style sheet.
    package var css: String {
        switch term {
        case .amount, .comparison: term.css
        case .sum, .multiple: "calc(\(term.css))"
        }
    }

    package func pixels(fontSize: Double) -> Double { term.pixels(fontSize: fontSize) }

    package func times(_ factor: Double) -> Length { Length(term.times(factor)) }

    package func atLeast(_ least: Length) -> Length { Length(.comparison(.max, [term, least.term])) }

    /// The same length, where an em is as long as another.
    package func replacingEm(with em: Length) -> Length { Length(term.replacingEm(with: em.term)) }
}

extension Length.Term {
    fileprivate var isFluid: Bool {
        switch self {
        case .amount(_, let unit): ![.px, .em, .rem].contains(unit)
        case .multiple(_, let term): term.isFluid
        case .sum(let terms), .comparison(_, let terms): terms.contains(where: \.isFluid)
        }
    }

    fileprivate var css: String {
        func number(_ value: Double) -> String { value.decimal(places: 5, leadingZero: false) }
        return switch self {
        case .amount(let amount, let unit): number(amount) + unit.rawValue
        case .multiple(let factor, let term): "\(number(factor))*(\(term.css))"
        case .sum(let terms): terms.map(\.css).joined(separator: " + ")
        case .comparison(let kind, let terms): "\(kind.rawValue)(\(terms.map(\.css).joined(separator: ",")))"
        }
    }

    fileprivate func pixels(fontSize: Double) -> Double {
        switch self {
        case .amount(let amount, let unit):
            return amount * unit.pixels(fontSize: fontSize)
        case .multiple(let factor, let term):
            return factor * term.pixels(fontSize: fontSize)
        case .sum(let terms):
            return terms.reduce(0) { $0 + $1.pixels(fontSize: fontSize) }
        case .comparison(let kind, let terms):
            let values = terms.map { $0.pixels(fontSize: fontSize) }
            return switch kind {
            case .min: values.reduce(values[0], Swift.min)
            case .max: values.reduce(values[0], Swift.max)
            case .clamp: Swift.max(values[0], Swift.min(values[1], values[2]))
            }
        }
    }

    func times(_ factor: Double) -> Length.Term {
        if case .amount(let amount, let unit) = self { return .amount(amount * factor, unit) }
        return factor == 1 ? self : .multiple(factor, of: self)
    }

    fileprivate func replacingEm(with em: Length.Term) -> Length.Term {
        switch self {
        case .amount(let amount, .em): em.times(amount)
        case .amount: self
        case .multiple(let factor, let term): term.replacingEm(with: em).times(factor)
        case .sum(let terms): .sum(terms.map { $0.replacingEm(with: em) })
        case .comparison(let kind, let terms): .comparison(kind, terms.map { $0.replacingEm(with: em) })
        }
    }
}

extension Length.Unit {
    fileprivate func pixels(fontSize: Double) -> Double {
        switch self {
        case .px: 1
        case .em: fontSize
        case .rem: 16
        case .vw, .vmax, .cqw, .cqi: 12.8
        case .vh, .vmin: 7.2
        }
    }
}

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
