import GlyphSupport

/// Checks a value of the CSS `transform` property, which is stricter than the SVG attribute.
enum TransformCheck {
    private enum ArgumentKind {
        case length, angle, number
        /// Numbers and an angle, as in `rotate3d()`. Their units are not checked.
        case mixed

        /// The unit to suggest, if each argument needs one.
        var usualUnit: String? {
            switch self {
            case .length: "px"
            case .angle: "deg"
            case .number, .mixed: nil
            }
        }

        func accepts(unit: String) -> Bool {
            switch self {
            case .length: !angleUnits.contains(unit)
            case .angle: angleUnits.contains(unit)
            case .number: false
            case .mixed: true
            }
        }
    }

    private struct Parameters {
        let kind: ArgumentKind
        let count: ClosedRange<Int>
    }

    private static let angleUnits = ["deg", "rad", "grad", "turn"]

    private static let functions: [String: Parameters] = [
        "translate": Parameters(kind: .length, count: 1...2),
        "translatex": Parameters(kind: .length, count: 1...1),
        "translatey": Parameters(kind: .length, count: 1...1),
        "translatez": Parameters(kind: .length, count: 1...1),
        "translate3d": Parameters(kind: .length, count: 3...3),
        "perspective": Parameters(kind: .length, count: 1...1),
        "rotate": Parameters(kind: .angle, count: 1...1),
        "rotatex": Parameters(kind: .angle, count: 1...1),
        "rotatey": Parameters(kind: .angle, count: 1...1),
        "rotatez": Parameters(kind: .angle, count: 1...1),
        "rotate3d": Parameters(kind: .mixed, count: 4...4),
        "skew": Parameters(kind: .angle, count: 1...2),
        "skewx": Parameters(kind: .angle, count: 1...1),
        "skewy": Parameters(kind: .angle, count: 1...1),
        "scale": Parameters(kind: .number, count: 1...2),
        "scalex": Parameters(kind: .number, count: 1...1),
        "scaley": Parameters(kind: .number, count: 1...1),
        "scalez": Parameters(kind: .number, count: 1...1),
        "scale3d": Parameters(kind: .number, count: 3...3),
        "matrix": Parameters(kind: .number, count: 6...6),
        "matrix3d": Parameters(kind: .number, count: 16...16),
    ]

    static func fault(in value: [Token]) -> ValueFault? {
        guard !value.isWideKeyword else { return nil }
        for word in value.words where word.keyword != "none" {
            if let fault = fault(inFunction: word) { return fault }
        }
        return nil
    }

    private static func fault(inFunction token: Token) -> ValueFault? {
        guard let name = token.functionName, let parameters = functions[name] else {
            let suggestion = Suggestion.hint(for: token.text, in: functions.keys.sorted())
            return ValueFault(
                kind: .invalid, message: "\(token.spelling.quoted) is not a CSS transform",
                hint: suggestion ?? "separate functions with spaces, not commas")
        }
        if let unit = parameters.kind.usualUnit, let fault = UnitCheck.fault(in: token.children, unit: unit) {
            return fault
        }
        if areValid(token.children.commaSeparated, for: parameters) { return nil }
        let hint =
            name == "rotate"
            ? "give one angle, and set the centre with transform-origin"
            : "check the units, and put commas between arguments"
        return ValueFault(kind: .invalid, message: "\(token.spelling.quoted) is not valid in CSS", hint: hint)
    }

    private static func areValid(_ arguments: [[Token]], for parameters: Parameters) -> Bool {
        guard parameters.count.contains(arguments.count) else { return false }
        return arguments.allSatisfy { words in
            guard words.count == 1 else { return false }
            return words[0].kind != .dimension || parameters.kind.accepts(unit: words[0].text)
        }
    }
}
