import GlyphSupport

extension Color {
    /// Reads a colour of CSS Color Level 4. One outside sRGB is clipped to it.
    ///
    /// Only the parsed numbers are kept, so no part of `text` can reach a style sheet.
    package init(css text: String) throws(Diagnostic) {
        let value = text.trimmed.lowercased()
        if value == "currentcolor" {
            self = .current
        } else if let color = RGBA(hexDigits: value) ?? CSSFunction(value).flatMap(RGBA.init)
            ?? RGBA(name: value)
        {
            self = .rgba(color)
        } else {
            throw Diagnostic("\(text.quoted) is not a colour", hint: Self.hint(for: value))
        }
    }

    private static func hint(for value: String) -> String {
        let examples = "give one such as tomato, '#ff2d55', 'rgb(255 45 85)' or 'oklch(65% 0.24 18)'"
        if RGBA(hexDigits: "#" + value) != nil { return "did you mean '#\(value)'?" }
        if value.hasPrefix("url(") { return "a picture cannot be a paint, so \(examples)" }
        if let function = ["var(", "calc(", "color-mix("].first(where: value.contains) {
            return "\(function)) is not supported, so \(examples)"
        }
        return Suggestion.hint(for: value, in: RGBA.names + ["currentColor", "transparent"]) ?? examples
    }
}

extension RGBA {
    /// Reads a colour that does not depend on the page, as the value of `name`.
    package init(css text: String, for name: String) throws(Diagnostic) {
        guard case .rgba(let color) = try Color(css: text) else {
            throw Diagnostic("\(name) cannot be currentColor", hint: "give a fixed colour")
        }
        self = color
    }

    fileprivate init?(hexDigits text: String) {
        guard text.first == "#" else { return nil }
        var digits = text.dropFirst().compactMap { $0.isASCII ? $0.hexDigitValue : nil }
        guard digits.count == text.count - 1, [3, 4, 6, 8].contains(digits.count) else { return nil }
        if digits.count <= 4 { digits = digits.flatMap { [$0, $0] } }
        let alpha = digits.count == 8 ? Double(digits[6] * 16 + digits[7]) / 255 : 1
        self.init(hex: digits.prefix(6).reduce(0) { $0 * 16 + $1 }, alpha: alpha)
    }

    fileprivate init?(_ function: CSSFunction) {
        var parts = CSSFunction.split(function.body) { $0 == "," }
        var space = String(function.name)
        if parts.count == 1 {
            let halves = CSSFunction.split(function.body) { $0 == "/" }
            parts = CSSFunction.words(in: halves[0])
            if space == "color", !parts.isEmpty { space = "color " + parts.removeFirst() }
            guard parts.count == 3 else { return nil }
            parts += halves.dropFirst()
        }
        guard let model = ColorModel(named: space), (3...4).contains(parts.count) else { return nil }
        let values = zip(parts, model.channels + [.number(full: 1)]).compactMap { $1.value(of: $0) }
        guard values.count == parts.count else { return nil }
        let (red, green, blue) = model.toSRGB((values[0], values[1], values[2]))
        self.init(red: red, green: green, blue: blue, alpha: values.count == 4 ? values[3] : 1)
    }
}
