import GlyphSupport

/// An sRGB colour with alpha, the colour of the surrounding text, or one that the page has in a custom property.
package enum Color: Hashable, Sendable {
    case rgba(RGBA)
    case current
    /// The name has its two hyphens.
    indirect case variable(String, fallback: Color?)
    /// One or the other, as the page's own `color-scheme` says.
    indirect case byScheme(light: Color, dark: Color)

    /// The shortest CSS spelling that every SVG renderer reads.
    package var css: String {
        switch self {
        case .rgba(let color): Self.css(of: color)
        case .current: "currentColor"
        case .variable(let name, let fallback): "var(\(name)\(fallback.map { "," + $0.css } ?? ""))"
        case .byScheme(let light, let dark): "light-dark(\(light.css),\(dark.css))"
        }
    }

    private static func css(of color: RGBA) -> String {
        let bytes = [color.red, color.green, color.blue].map { Int(($0 * 255).rounded()) }
        guard color.alpha >= 1 else {
            let channels = bytes.map(String.init) + [color.alpha.decimal(places: 3, leadingZero: false)]
            return "rgba(\(channels.joined(separator: ",")))"
        }
        // A multiple of 0x11 has two equal digits, of which the short form keeps one.
        let digitCount = bytes.allSatisfy { $0.isMultiple(of: 0x11) } ? 1 : 2
        let digits = bytes.map { byte in String(("0" + String(byte, radix: 16)).suffix(digitCount)) }
        return "#" + digits.joined()
    }

    /// The colour where there is no page, as in a picture: `currentColor` is black, and a variable is its fallback.
    package var resolved: RGBA {
        switch self {
        case .rgba(let color): color
        case .current: RGBA(hex: 0)
        case .variable(_, let fallback): (fallback ?? .current).resolved
        case .byScheme(let light, _): light.resolved
        }
    }

    /// The name of the variable that the colour is, if no fallback stands in for that where there is no page.
    package var variableWithNoFallback: String? {
        guard case .variable(let name, let fallback) = self else { return nil }
        guard let fallback else { return name }
        return fallback.variableWithNoFallback
    }

    /// Reads a colour of CSS Color Level 4. One outside sRGB is clipped to it.
    ///
    /// Only the parsed numbers and a variable's checked name are kept, so `text` cannot break out of a declaration.
    package init(css text: String) throws(Diagnostic) {
        let value = text.trimmed.lowercased()
        if value == "currentcolor" {
            self = .current
        } else if let function = CSSFunction(text.trimmed), function.name.lowercased() == "var" {
            self = try Self.variable(function)
        } else if let color = RGBA(fixedColor: value) {
            self = .rgba(color)
        } else {
            throw Diagnostic("\(text.quoted) is not a colour", hint: Self.hint(for: value))
        }
    }

    /// In characters, with its fallbacks. It also bounds how deeply those can nest.
    private static let longestVariable = 300

    private static func variable(_ function: CSSFunction) throws(Diagnostic) -> Color {
        guard function.body.count <= longestVariable else {
            throw Diagnostic("a var() is longer than the limit of \(longestVariable) characters")
        }
        let parts = function.body.split(separator: ",", maxSplits: 1, omittingEmptySubsequences: false)
        let name = parts[0].trimmed
        let isPlain = name.unicodeScalars.allSatisfy { scalar in
            scalar.properties.isAlphabetic || ("0"..."9").contains(scalar) || scalar == "-" || scalar == "_"
        }
        guard name.hasPrefix("--"), name.count > 2, isPlain else {
            throw Diagnostic(
                "\(name.quoted) is not the name of a CSS variable",
                hint: "give two hyphens, then letters, digits, - and _, as in 'var(--brand)'")
        }
        return .variable(name, fallback: parts.count == 2 ? try Color(css: String(parts[1])) : nil)
    }

    private static func hint(for value: String) -> String {
        let examples = "give one such as tomato, '#ff2d55', 'rgb(255 45 85)' or 'oklch(65% 0.24 18)'"
        if RGBA(hexDigits: "#" + value) != nil { return "did you mean '#\(value)'?" }
        if value.hasPrefix("url(") { return "a picture cannot be a paint, so \(examples)" }
        if value.contains("var(") { return "var() must be the whole colour, as in 'var(--brand)'" }
        if let function = ["calc(", "color-mix("].first(where: value.contains) {
            return "\(function)) is not supported, so \(examples)"
        }
        return Suggestion.hint(for: value, in: RGBA.names + ["currentColor", "transparent"]) ?? examples
    }
}

extension RGBA {
    /// Reads a colour that does not depend on the page, as the value of `name`.
    package init(css text: String, for name: String) throws(Diagnostic) {
        guard case .rgba(let color) = try Color(css: text) else {
            let kind = text.lowercased().contains("var(") ? "a var()" : "currentColor"
            throw Diagnostic("\(name) cannot be \(kind)", hint: "give a fixed colour", option: name)
        }
        self = color
    }

    /// Reads hexadecimal digits, a function or a name, in lower case.
    fileprivate init?(fixedColor text: String) {
        guard let color = RGBA(hexDigits: text) ?? CSSFunction(text).flatMap(RGBA.init) ?? RGBA(name: text)
        else { return nil }
        self = color
    }

    /// Reads #rgb, #rgba, #rrggbb or #rrggbbaa.
    fileprivate init?(hexDigits text: String) {
        guard text.first == "#" else { return nil }
        var digits = text.dropFirst().compactMap { $0.isASCII ? $0.hexDigitValue : nil }
        guard digits.count == text.count - 1, [3, 4, 6, 8].contains(digits.count) else { return nil }
        let isShortForm = digits.count <= 4
        if isShortForm { digits = digits.flatMap { [$0, $0] } }
        let hex = digits.prefix(6).reduce(0) { number, digit in number * 16 + digit }
        let alpha = digits.count == 8 ? Double(digits[6] * 16 + digits[7]) / 255 : 1
        self.init(hex: hex, alpha: alpha)
    }

    /// Reads the older form with commas, `rgb(1, 2, 3, 0.5)`, or the newer with spaces, `rgb(1 2 3 / 0.5)`.
    fileprivate init?(_ function: CSSFunction) {
        var modelName = String(function.name)
        var arguments = CSSFunction.split(function.body) { $0 == "," }
        let hasCommas = arguments.count > 1
        if !hasCommas {
            let channelsAndAlpha = CSSFunction.split(function.body) { $0 == "/" }
            arguments = CSSFunction.words(in: channelsAndAlpha[0])
            if modelName == "color", !arguments.isEmpty { modelName += " " + arguments.removeFirst() }
            guard arguments.count == 3 else { return nil }
            arguments += channelsAndAlpha.dropFirst()
        }
        guard let model = ColorModel(named: modelName), (3...4).contains(arguments.count) else { return nil }
        let alphaChannel = ColorModel.Channel.number(full: 1)
        let values = zip(arguments, model.channels + [alphaChannel]).compactMap { argument, channel in
            channel.value(of: argument)
        }
        guard values.count == arguments.count else { return nil }
        let color = model.toSRGB(ColorCoordinates(values[0], values[1], values[2]))
        self.init(red: color.x, green: color.y, blue: color.z, alpha: values.count == 4 ? values[3] : 1)
    }
}
