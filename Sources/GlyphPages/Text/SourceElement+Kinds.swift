import GlyphMarkup
import GlyphSVGModel
import GlyphSupport

// What the elements of a page mean for the text in them.
extension SourceElement {
    /// The elements that only give their text a look or a meaning. An empty double of one can be made without harm.
    private static let inlineNames = names(
        "a abbr acronym b bdi bdo big cite code data del dfn em font i ins kbd mark nobr q s samp small span strike "
            + "strong sub sup time tt u var")
    private static let blockNames = names(
        "address article aside blockquote button caption center dd div dl dt figcaption figure footer h1 h2 h3 h4 h5 h6 "
            + "header hgroup label legend li main nav ol p pre section summary td th ul")
    /// The parts of the classes that themes give to text which only a screen reader is to have.
    private static let unseenWords = [
        "sr-only", "sronly", "visually", "screen-reader", "screenreader", "offscreen", "a11y",
    ]
    /// A script finds a formula by its whole text.
    private static let formulaClasses = names("math arithmatex katex")
    private static let interactiveNames = names("a button label summary")
    private static let permalinkClasses = names("headerlink header-anchor hash-link permalink")

    package var isInline: Bool { namespace != .svg && Self.inlineNames.contains(name) }

    /// Whether the page says that it is not to move.
    package var optsOut: Bool { self[Page.optionsAttribute]?.trimmed.lowercased() == "none" }

    /// Whether all of its box is there to be clicked.
    var isInteractive: Bool {
        Self.interactiveNames.contains(name) || self["onclick"] != nil || self["role"] == "button"
    }

    var holdsLink: Bool { children.contains { $0.name == "a" || $0.holdsLink } }

    /// Whether it has the overlays of `html-text`, which a partial or an include may have put there.
    var holdsPastedHeading: Bool {
        children.contains { ($0.name == "b" && $0["data-c"] != nil) || $0.holdsPastedHeading }
    }

    /// Whether its text is laid out in lines, as that of a picture, a script or a form's field is not.
    var holdsPlainText: Bool {
        namespace != .svg && (Self.inlineNames.contains(name) || Self.blockNames.contains(name))
    }

    /// Whether its text is no part of the heading as people see it, and so is left alone.
    var isAside: Bool {
        if self["hidden"] != nil || self["aria-hidden"] == "true" { return true }
        let isUnseen =
            self["class"].map { list in Self.unseenWords.contains { list.lowercased().contains($0) } } == true
        if isUnseen || optsOut || classes.contains(where: Self.formulaClasses.contains) { return true }
        guard name == "a", self["href"]?.contains("#") == true else { return false }
        let hasWords =
            !children.isEmpty || String(decoding: text, as: UTF8.self).contains { $0.isLetter || $0.isNumber }
        return !hasWords
            || (classes.contains(where: Self.permalinkClasses.contains) && parent?.text.isEmpty == false)
    }

    /// The language that it has or inherits, if that is a well-formed tag.
    var language: String? {
        guard let tag = lineage.lazy.compactMap({ $0["lang"] }).first?.replacing("_", with: "-") else {
            return nil
        }
        let subtags = tag.split(separator: "-", omittingEmptySubsequences: false)
        let isPlain = subtags.allSatisfy {
            !$0.isEmpty && $0.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) }
        }
        return isPlain && (2...3).contains(subtags[0].count) && subtags[0].allSatisfy(\.isLetter) ? tag : nil
    }

    /// The direction that it has or inherits; `nil` if that follows its text.
    var isRightToLeft: Bool? {
        let direction = lineage.lazy.compactMap { $0["dir"] }.first?.lowercased()
        return direction == "auto" ? nil : direction == "rtl"
    }

    private static func names(_ text: String) -> Set<String> {
        Set(text.split(separator: " ").map(String.init))
    }
}
