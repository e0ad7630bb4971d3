import GlyphGraphics
import GlyphSupport

/// Checks the colours that animations go to.
enum PaintCheck {
    /// The system colours of CSS Color 4, with its deprecated ones.
    private static let systemColors = Set(
        Vocabulary.words(
            """
            accentcolor accentcolortext activetext buttonborder buttonface buttontext canvas canvastext field fieldtext graytext highlight \
            highlighttext linktext mark marktext selecteditem selecteditemtext visitedtext activeborder activecaption appworkspace background \
            buttonhighlight buttonshadow captiontext inactiveborder inactivecaption inactivecaptiontext infobackground infotext menu menutext \
            scrollbar threeddarkshadow threedface threedhighlight threedlightshadow threedshadow window windowframe windowtext
            """))
    /// Functions that are taken on trust.
    private static let opaqueFunctions = Vocabulary.words(
        "color color-mix contrast-color light-dark var env attr if")

    /// `nil` if the words may be a value of the property, or it takes no colour.
    static func fault(in property: String, _ words: [Token]) -> ValueFault? {
        guard Vocabulary.paints.contains(property) || property == "background-color", !words.isWideKeyword
        else { return nil }
        if property == "fill" || property == "stroke", let first = words.first {
            if first.address != nil
                || words.count == 1 && ["none", "context-fill", "context-stroke"].contains(first.keyword)
            {
                return nil
            }
        }
        guard words.count != 1 || !mayBeColor(words[0]) else { return nil }
        let text = words.map(\.spelling).joined(separator: " ")
        let hint =
            (try? Color(css: "#" + text)) != nil
            ? "did you mean '#\(text)'?" : Suggestion.hint(for: text, in: RGBA.names)
        return ValueFault(
            kind: .invalid, message: "\(text.quoted) is not a colour", hint: hint ?? "give one colour")
    }

    private static func mayBeColor(_ token: Token) -> Bool {
        if let word = token.keyword, systemColors.contains(word) || word.hasPrefix("-") { return true }
        let isComputed = token.children.contains { $0.kind == .function || $0.keyword == "from" }
        return isComputed || opaqueFunctions.contains(token.functionName ?? "")
            || (try? Color(css: token.spelling)) != nil
    }
}
