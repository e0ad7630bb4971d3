import GlyphMarkup

/// The CSS in the `<style>` elements and the `style` attributes of a file or a page.
struct DocumentStyles {
    private(set) var sheet = StyleSheet()
    /// By element index, the declarations of the `style` attribute.
    private(set) var inline: [[Declaration]] = []
    /// Whether a `<style>` was passed over, as a template has yet to fill it.
    private(set) var areIncomplete = false
    private let markup: SourceDocument

    init(in markup: SourceDocument) {
        self.markup = markup
        guard markup.failure == nil else { return }
        inline = Array(repeating: [], count: markup.elements.count)
        // A page may hold one picture many times. Each copy's rules would be matched against every copy.
        let styles = markup.isPage ? markup.elements.filter { $0.name == "style" && $0["media"] == nil } : []
        let lastStyles = Dictionary(styles.map { ($0.text, $0.index) }) { _, later in later }
        let repeatedIndices = Set(styles.map(\.index)).subtracting(lastStyles.values)
        for element in markup.elements {
            readStyleAttribute(of: element)
            if element.name == "style" {
                readStyleElement(element, isRepeatedLater: repeatedIndices.contains(element.index))
            }
        }
    }

    private mutating func readStyleAttribute(of element: SourceElement) {
        guard let style = element["style"] else { return }
        let start = markup.valueOffset(of: "style", in: element)
        inline[element.index] = sheet.readStyleAttribute(
            tokens(in: Array(style.utf8), at: start, of: element))
    }

    private mutating func readStyleElement(_ element: SourceElement, isRepeatedLater: Bool) {
        if markup.isPage, element.text.hasTemplateMark(in: element.text.indices) {
            areIncomplete = true
            return
        }
        let type = element["type"]?.asciiLowercased ?? ""
        guard type.isEmpty || type == "text/css" else { return }
        let media = Tokenizer.tokens(in: element["media"] ?? "", at: element.offset)
        let isRaw = markup.isPage && element.namespace != .svg
        let content = tokens(in: element.text, at: element.tag.upperBound, of: element, isRaw: isRaw)
        let knownCount = sheet.rules.count
        sheet.add(content, condition: Condition(media: media))
        for rule in sheet.rules[knownCount...] { rule.isRepeatedLater = isRepeatedLater }
    }

    /// If it is not known where the CSS starts in the source, every token is placed at the element.
    private func tokens(in css: [UInt8], at start: Int?, of element: SourceElement, isRaw: Bool = false)
        -> [Token]
    {
        guard let start else { return Tokenizer.tokens(in: css) { _ in element.offset } }
        let offsets = markup.sourceOffsets(ofTextAt: start, length: css.count, isRaw: isRaw)
        return Tokenizer.tokens(in: css) { index in Int(offsets[index]) }
    }
}
