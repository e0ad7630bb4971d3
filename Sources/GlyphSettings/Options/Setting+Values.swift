import GlyphGraphics
import GlyphHeading
import GlyphScene
import GlyphSupport

extension Setting {
    static let sizes: KeyValuePairs<String, Double> = [
        "largeTitle": 34, "title": 28, "title2": 22, "title3": 20, "headline": 17, "body": 17, "callout": 16,
        "subheadline": 15, "footnote": 13, "caption": 12, "caption2": 11,
    ]

    static let weights: KeyValuePairs<String, Double> = [
        "ultraLight": 100, "thin": 200, "light": 300, "regular": 400, "medium": 500, "semibold": 600,
        "bold": 700,
        "heavy": 800, "black": 900, "normal": 400,
    ]

    package func choice<Choice: NamedChoice>() throws(Diagnostic) -> Choice {
        try Choice(named: text(), kind: name)
    }

    /// Every value, with lists such as "tnum,ss01" taken apart.
    package func words() throws(Diagnostic) -> [String] {
        try texts().flatMap { $0.split(separator: ",", omittingEmptySubsequences: false).map(\.trimmed) }
    }

    package func number(_ quantity: Quantity) throws(Diagnostic) -> Double {
        try quantity.parse(text(), for: name)
    }

    func number(_ quantity: Quantity, orName names: KeyValuePairs<String, Double>) throws(Diagnostic)
        -> Double
    {
        let word = try text().trimmed
        guard word.first?.isLetter == true else { return try number(quantity) }
        guard let match = names.first(where: { $0.key.lowercased() == word.lowercased() }) else {
            throw .unknown(name, word, among: ["a number"] + names.map(\.key))
        }
        return match.value
    }

    package func wholeNumber(_ quantity: Quantity) throws(Diagnostic) -> Int {
        let value = try number(quantity)
        guard let whole = Int(exactly: value) else {
            throw Diagnostic("\(name) cannot be \(value.decimal())", hint: "give a whole number")
        }
        return whole
    }

    package func flag() throws(Diagnostic) -> Bool { try Bool(switch: text(), for: name) }

    func repeatCount() throws(Diagnostic) -> Repeat {
        let word = try text().trimmed
        guard word.first?.isLetter == true else {
            return .times(try wholeNumber(NumberField.repeatCount.quantity))
        }
        guard word.lowercased() == "forever" else {
            throw Diagnostic("repeat cannot be \(word.quoted)", hint: "give 'forever' or a count")
        }
        return .forever
    }

    /// "none" takes away a paint that a template or the defaults have set.
    func optionalPaint() throws(Diagnostic) -> Paint? {
        try text().trimmed.lowercased() == "none" ? nil : try Paint(css: text())
    }

    /// "250000", "250kB" or "1.5MB".
    func byteCount() throws(Diagnostic) -> Int {
        let typed = try text().trimmed.lowercased()
        let word = typed.prefix { !$0.isLetter }.trimmed + typed.drop { !$0.isLetter }
        guard let count = Double(decimal: word, units: ["kb": 1e3, "k": 1e3, "mb": 1e6, "m": 1e6, "b": 1]),
            (1...1e12).contains(count)
        else {
            throw Diagnostic(
                "\(name) cannot be \(try text().quoted)", hint: "give a size such as 300000, 300kB or 1MB")
        }
        return Int(count)
    }

    /// Some lengths and one solid colour, in any order; `nil` for "none".
    func lengthsAndPaint(counts: ClosedRange<Int>) throws(Diagnostic) -> ([Double], Paint)? {
        let words = CSSFunction.words(in: try text())
        guard words != ["none"] else { return nil }
        let lengths = words.compactMap { try? Quantity.signedLength.parse($0, for: name) }
        let colors = words.filter { (try? Quantity.signedLength.parse($0, for: name)) == nil }
        guard counts.contains(lengths.count), colors.count == 1,
            lengths.count == 2 || lengths[lengths.count - 1] >= 0
        else {
            throw Diagnostic(
                "\(name) cannot be \(try text().quoted)",
                hint:
                    "give lengths and a colour in quotes, as in \(counts.upperBound == 1 ? "'2 #000'" : "'0 2 6 #0006'")"
            )
        }
        return (lengths, Paint(.solid(try Color(css: colors[0]))))
    }

    func canvasSize() throws(Diagnostic) -> CanvasSize {
        let sides = try text().lowercased().split(omittingEmptySubsequences: false) { $0 == "x" || $0 == "×" }
        guard sides.count == 2, let width = Int(sides[0].trimmed), let height = Int(sides[1].trimmed) else {
            throw Diagnostic(
                "canvas cannot be \(try text().quoted)", hint: "give a width and a height, as in 1200x300")
        }
        for side in [width, height] {
            try NumberField.canvasSide.checked(Double(side))
        }
        return CanvasSize(width: width, height: height)
    }

    package func formats() throws(Diagnostic) -> [Format] {
        let names = try words()
        guard !names.isEmpty else {
            throw Diagnostic("formats is empty", hint: "list at least one, as in [svg]")
        }
        return try names.map { name throws(Diagnostic) in try Format(named: name, kind: "format") }
    }
}

extension Setting {
    func headingTexts() throws(Diagnostic) -> [String] {
        guard case .file(let yaml) = value else { return try texts() }
        return try yaml.items.map { item throws(Diagnostic) in
            let text = try item.text(for: name)
            // A block scalar ends in a line break that nobody means as an empty line.
            return (text.last == "\n" ? String(text.dropLast()) : text).unescaped
        }
    }

    /// The settings inside a `set`.
    func assignments() throws(Diagnostic) -> [Setting] {
        if case .file(let yaml) = value, case .mapping(let entries) = yaml.content {
            return entries.map(Setting.init)
        }
        return try texts().map { text throws(Diagnostic) in
            let parts = text.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
            guard parts.count == 2 else {
                throw Diagnostic("set cannot be \(text.quoted)", hint: "give name=value")
            }
            return Setting(parts[0].trimmed, .arguments([String(parts[1])]), at: location)
        }
    }
}
