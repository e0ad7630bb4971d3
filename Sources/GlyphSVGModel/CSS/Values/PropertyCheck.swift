import GlyphGraphics
import GlyphSupport

/// Checks the values of the properties that SVG animations most often get wrong.
enum PropertyCheck {
    /// The filter functions whose arguments need a unit, and the usual one.
    private static let filterUnits = ["blur": "px", "drop-shadow": "px", "hue-rotate": "deg"]

    static func fault(in property: String, _ value: [Token]) -> ValueFault? {
        switch property {
        case "transform":
            return TransformCheck.fault(in: value)
        case "clip-path":
            let shapes = value.filter { $0.address == nil }
            return UnitCheck.fault(in: shapes.flatMap(\.children), unit: "px")
        case "translate", "transform-origin", "offset-distance", "text-shadow":
            return UnitCheck.fault(in: value, unit: "px")
        case "rotate":
            return faultInRotate(value.words)
        case "filter":
            return faultInFilter(value)
        case "transition-duration", "transition-delay":
            return UnitCheck.fault(in: value, unit: "s")
        default:
            guard property.hasPrefix("animation") else { return nil }
            return AnimationValue(property: property, value).fault
        }
    }

    /// The angle comes last, unless it stands before the three plain numbers of an axis.
    private static func faultInRotate(_ words: [Token]) -> ValueFault? {
        let isAngleThenAxis = words.count == 4 && words[0].kind == .dimension
        guard !isAngleThenAxis, let angle = words.last else { return nil }
        return UnitCheck.fault(in: [angle], unit: "deg")
    }

    private static func faultInFilter(_ value: [Token]) -> ValueFault? {
        for function in value {
            guard let name = function.functionName, let unit = filterUnits[name] else { continue }
            if let fault = UnitCheck.fault(in: function.children, unit: unit) { return fault }
        }
        return nil
    }
}

/// Why a browser drops a declaration.
package struct ValueFault {
    /// Each kind is reported by a rule of its own.
    package enum Kind {
        case missingUnit, smilWord, easingRange, invalid
    }

    package let kind: Kind
    package let message: String
    package let hint: String
    /// A wrong word, with the one that was meant.
    package let correction: (token: Token, word: String)?
    /// The check that found it. Faults from one check have one cause, whatever they quote.
    package let cause: String

    init(
        kind: Kind, message: String, hint: String, correction: (token: Token, word: String)? = nil,
        file: String = #fileID, line: Int = #line
    ) {
        (self.kind, self.message, self.hint, self.correction) = (kind, message, hint, correction)
        cause = "\(file):\(line)"
    }

    static func missingUnit(_ token: Token, unit: String) -> ValueFault {
        ValueFault(
            kind: .missingUnit, message: "\(token.spelling) has no unit",
            hint: "write \(token.spelling)\(unit)")
    }
}

/// Finds numbers that lack the unit that CSS requires.
enum UnitCheck {
    /// The first of `tokens` that is, or works out as, a number with no unit. `unit` is the one to suggest.
    static func fault(in tokens: [Token], unit: String) -> ValueFault? {
        for token in tokens {
            if let fault = Calculation.fault(in: token) { return fault }
            guard Calculation.evaluate(token)?.kind == .number else { continue }
            // A plain 0 needs no unit, but calc(0) does.
            guard token.kind == .function || token.number != 0 else { continue }
            if token.kind == .number { return .missingUnit(token, unit: unit) }
            return ValueFault(
                kind: .missingUnit, message: "\(token.spelling) has no unit", hint: "multiply it by 1\(unit)")
        }
        return nil
    }
}

/// Checks the colours that animations go to.
package enum PaintCheck {
    /// The system colours of CSS Color 4, with its deprecated ones.
    private static let systemColors = Set(
        Vocabulary.words(
            """
            accentcolor accentcolortext activetext buttonborder buttonface buttontext canvas canvastext \
            field fieldtext graytext highlight highlighttext linktext mark marktext selecteditem \
            selecteditemtext visitedtext activeborder activecaption appworkspace background buttonhighlight \
            buttonshadow captiontext inactiveborder inactivecaption inactivecaptiontext infobackground \
            infotext menu menutext scrollbar threeddarkshadow threedface threedhighlight threedlightshadow \
            threedshadow window windowframe windowtext
            """))

    /// Functions that are assumed to give a colour, whatever their arguments.
    private static let uncheckedFunctions = Vocabulary.words(
        "color color-mix contrast-color light-dark var env attr if")

    /// `nil` if the words may be a value of the property, or if the property takes no colour.
    package static func fault(in property: String, _ words: [Token]) -> ValueFault? {
        let takesColor = Vocabulary.paintProperties.contains(property) || property == "background-color"
        guard takesColor, !words.isWideKeyword else { return nil }
        let takesAnyPaint = property == "fill" || property == "stroke"
        if takesAnyPaint, isPaintOtherThanColor(words) { return nil }
        if words.count == 1, mayBeColor(words[0]) { return nil }
        let text = words.map(\.spelling).joined(separator: " ")
        return ValueFault(kind: .invalid, message: "\(text.quoted) is not a colour", hint: hint(for: text))
    }

    private static func isPaintOtherThanColor(_ words: [Token]) -> Bool {
        guard let first = words.first else { return false }
        if first.address != nil { return true }
        return words.count == 1 && ["none", "context-fill", "context-stroke"].contains(first.keyword)
    }

    private static func mayBeColor(_ token: Token) -> Bool {
        if let keyword = token.keyword {
            let hasVendorPrefix = keyword.hasPrefix("-")
            if hasVendorPrefix || systemColors.contains(keyword) { return true }
        }
        if let function = token.functionName, uncheckedFunctions.contains(function) { return true }
        let isComputed = token.children.contains { $0.kind == .function || $0.keyword == "from" }
        return isComputed || isColor(token.spelling)
    }

    private static func hint(for text: String) -> String {
        if isColor("#" + text) { return "did you mean '#\(text)'?" }
        return Suggestion.hint(for: text, in: RGBA.names) ?? "give one colour"
    }

    private static func isColor(_ text: String) -> Bool { (try? Color(css: text)) != nil }
}
