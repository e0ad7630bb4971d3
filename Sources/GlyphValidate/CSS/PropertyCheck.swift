import GlyphSupport

/// Checks the values of the properties that SVG animations most often get wrong.
enum PropertyCheck {
    /// For each transform function, how many arguments it takes and their unit.
    private static let transforms: [String: (counts: ClosedRange<Int>, unit: String)] = [
        "translate": (1...2, "px"), "translatex": (1...1, "px"), "translatey": (1...1, "px"),
        "translatez": (1...1, "px"),
        "translate3d": (3...3, "px"), "perspective": (1...1, "px"), "rotate": (1...1, "deg"),
        "rotatex": (1...1, "deg"),
        "rotatey": (1...1, "deg"), "rotatez": (1...1, "deg"), "skew": (1...2, "deg"), "skewx": (1...1, "deg"),
        "skewy": (1...1, "deg"),
        "scale": (1...2, ""), "scalex": (1...1, ""), "scaley": (1...1, ""), "scalez": (1...1, ""),
        "scale3d": (3...3, ""),
        "rotate3d": (4...4, "?"), "matrix": (6...6, ""), "matrix3d": (16...16, ""),
    ]

    static func fault(in name: String, _ value: [Token]) -> ValueFault? {
        switch name {
        case "transform": return value.isWideKeyword ? nil : value.words.lazy.compactMap(transformFault).first
        case "clip-path": return unitless(value.filter { $0.address == nil }.flatMap(\.children), "px")
        case "translate", "transform-origin", "offset-distance", "text-shadow": return unitless(value, "px")
        case "rotate":
            return unitless(
                value.words.suffix(value.words.count == 4 && value.words[0].kind == .dimension ? 0 : 1), "deg"
            )
        case "filter":
            return value.lazy.compactMap {
                ["blur": "px", "drop-shadow": "px", "hue-rotate": "deg"][$0.functionName].flatMap {
                    [function = $0] in unitless(function.children, $0)
                }
            }.first
        case "transition-duration", "transition-delay": return unitless(value, "s")
        default: return name.hasPrefix("animation") ? AnimationValue(name, value).fault : nil
        }
    }

    /// The first of `tokens` that is, or works out as, a number with no unit. Only a plain 0 needs none.
    private static func unitless(_ tokens: [Token], _ unit: String) -> ValueFault? {
        for token in tokens {
            if let fault = Calculation.fault(in: token) { return fault }
            guard Calculation.evaluate(token)?.kind == .number, token.kind == .function || token.number != 0
            else { continue }
            return token.kind == .number
                ? .missingUnit(token, unit)
                : ValueFault(
                    kind: .missingUnit, message: "\(token.spelling) has no unit",
                    hint: "multiply it by 1\(unit)")
        }
        return nil
    }

    private static func transformFault(_ token: Token) -> ValueFault? {
        guard token.keyword != "none" else { return nil }
        guard let name = token.functionName, let (counts, unit) = transforms[name] else {
            return ValueFault(
                kind: .invalid, message: "\(token.spelling.quoted) is not a CSS transform",
                hint: Suggestion.hint(for: token.text, in: transforms.keys.sorted())
                    ?? "separate functions with spaces, not commas")
        }
        let arguments = token.children.commaSeparated
        if ["px", "deg"].contains(unit), let fault = unitless(token.children, unit) { return fault }
        let angles = ["deg", "rad", "grad", "turn"]
        let hasWrongUnit = arguments.joined().contains { argument in
            argument.kind == .dimension && unit != "?"
                && (unit.isEmpty || angles.contains(argument.text) != (unit == "deg"))
        }
        guard
            hasWrongUnit || !counts.contains(arguments.count) || arguments.contains(where: { $0.count != 1 })
        else { return nil }
        return ValueFault(
            kind: .invalid, message: "\(token.spelling.quoted) is not valid in CSS",
            hint: name == "rotate"
                ? "give one angle, and set the centre with transform-origin"
                : "check the units, and put commas between arguments")
    }
}
