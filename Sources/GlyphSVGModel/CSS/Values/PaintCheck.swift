import GlyphGraphics
import GlyphSupport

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
