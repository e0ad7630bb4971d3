import GlyphMarkup

/// The elements, styles and animations of one SVG or page. What is costly is worked out when it is first asked for.
package final class SVGModel {
    package let markup: SourceDocument
    package let destination: Destination
    /// Once it is spent, what is known of the styles is incomplete.
    package let budget: Budget
    private let pictures: Pictures
    private let styles: DocumentStyles
    /// The first element with each id, which is the one that references reach.
    package private(set) var elementsByID: [String: SourceElement] = [:]
    package private(set) var smilAnimations: [SMILAnimation] = []

    package init(_ markup: SourceDocument, destination: Destination, budget: Budget) {
        self.markup = markup
        self.destination = destination
        self.budget = budget
        pictures = Pictures(in: markup)
        styles = DocumentStyles(in: markup)
        guard markup.failure == nil else { return }
        for element in markup.elements {
            if let id = element["id"], elementsByID[id] == nil { elementsByID[id] = element }
        }
        smilAnimations = elements.filter(\.isSMILAnimation).map {
            SMILAnimation($0, elementsByID: elementsByID)
        }
        SMILAnimation.noteWhichAreAwaited(among: smilAnimations)
    }

    package var elements: [SourceElement] { pictures.elements }
    package var roots: [SourceElement] { pictures.roots }
    package var sheet: StyleSheet { styles.sheet }
    var inlineStyles: [[Declaration]] { styles.inline }

    /// Whether it is an SVG file that will be pasted into a page.
    package var hasUnknownPage: Bool { destination == .inline && !markup.isPage }

    /// Whether a page around it may supply what looks missing. HTML with no doctype, `<html>`, `<title>` or `<body>`
    /// is a part of one.
    package lazy var isPartOfMore: Bool = {
        guard markup.isPage else { return hasUnknownPage }
        let firstTag = markup.elements.first { !$0.tag.isEmpty }?.offset ?? markup.source.count
        if String(decoding: markup.source[..<firstTag], as: UTF8.self).asciiLowercased.contains("<!doctype") {
            return false
        }
        return !markup.elements.contains {
            $0.namespace != .svg && ["html", "title", "body"].contains($0.name) && !$0.tag.isEmpty
        }
    }()

    /// The root that holds a place. In a file that is its one root; in a page, a place may be outside them all.
    package func root(at offset: Int) -> SourceElement? {
        markup.isPage ? roots.picture(at: offset) : roots.first
    }

    /// What is outside a page's pictures is judged only where it reaches into them.
    package func isInPicture(_ offset: Int) -> Bool { !markup.isPage || roots.picture(at: offset) != nil }

    /// Whether a place is in a tag of a page whose values a template has yet to fill in.
    package func isTemplated(at offset: Int) -> Bool {
        templatedElements.picture(at: offset).map { $0.tag.contains(offset) } ?? false
    }

    private lazy var templatedElements =
        markup.isPage ? elements.filter { markup.source.hasTemplateMark(in: $0.tag) } : []

    /// The syntax faults of the pictures' own styles.
    package lazy var syntaxFaults = sheet.faults.filter { isInPicture($0.offset) }

    package lazy var directives = Directives(in: markup.source, pictures: markup.isPage ? roots : [])

    /// Which elements a viewer usually sees.
    package lazy var visibility = Visibility(self, in: .usual)

    /// Without any, a fault in the styles stops nothing from playing.
    package lazy var mentionsCSSAnimation = markup.source.offset(of: "animation") != nil

    package lazy var cascade = Cascade(
        markup.failure == nil ? markup.elements : [], sheet: sheet, inlineStyles: inlineStyles, budget: budget
    )

    /// Whether a script could add classes, ids or elements.
    package lazy var hasScript: Bool = markup.elements.contains { element in
        if element.name == "script" { return element["type"]?.hasSuffix("json") != true }
        return element.attributes.contains(where: \.isEventHandler)
    }

    /// Whether styles that the file does not hold may reach it.
    package lazy var hasOutsideStyles: Bool = {
        if styles.areIncomplete || (markup.isPage && isPartOfMore) || !sheet.imports.isEmpty
            || !markup.outsideRequests.isEmpty
        {
            return true
        }
        return markup.elements.contains {
            $0.name == "link" && $0["rel"]?.asciiLowercased.contains("stylesheet") == true
        }
    }()

    /// Every declaration outside keyframes, with the elements that it may reach.
    package lazy var declarations = findAppliedDeclarations()
    /// The CSS animations that some viewer may get.
    package lazy var cssAnimations = findCSSAnimations()
    /// Each `@keyframes` rule that an animation names, in the order of the file.
    package lazy var usedKeyframes = findUsedKeyframes()
    /// Every `@keyframes` rule, used or not, in no particular order.
    package lazy var allKeyframes = findAllKeyframes()

    /// The indices of the elements that have a CSS animation.
    package lazy var cssAnimatedIndices = Set(cssAnimations.map(\.element.index))
    /// Those that have any animation.
    lazy var animatedIndices = cssAnimatedIndices.union(smilAnimations.compactMap { $0.target?.index })

    /// The rules whose selector reaches no element.
    package lazy var unmatchedRules = findUnmatchedRules()

    package lazy var references = findReferences()
    package lazy var droppedDeclarations = findDroppedDeclarations()
    package lazy var motionUnderReduction = findMotionUnderReduction()
    package lazy var fonts = FontUsage(cascade: cascade, sheet: sheet)

}

/// The parts of a file or a page that are SVG.
struct Pictures {
    /// Elements whose content is not part of the picture.
    private static let opaqueElements = ["metadata", "foreignObject", "desc", "title"]

    /// Without those inside `<metadata>` and the like. Empty if the file does not load.
    private(set) var elements: [SourceElement] = []
    /// The root of a file, or the outermost `<svg>` elements of a page.
    private(set) var roots: [SourceElement] = []

    init(in markup: SourceDocument) {
        guard markup.failure == nil else { return }
        // A root in the wrong namespace is one fault. The rest is judged as if that were mended.
        let rootNamespace = markup.isPage ? .svg : markup.elements.first?.namespace
        var holdsSVG = [Bool](repeating: false, count: markup.elements.count)
        for element in markup.elements {
            guard element.namespace == .svg || element.namespace == rootNamespace else { continue }
            let isInSVG = element.parent.map { holdsSVG[$0.index] } ?? false
            if !isInSVG {
                guard startsPicture(element, in: markup) else { continue }
                roots.append(element)
            }
            elements.append(element)
            holdsSVG[element.index] = !Self.opaqueElements.contains(element.name)
        }
    }

    /// In a page, an `<svg>` within another's `<foreignObject>` or the like is no picture of its own.
    private func startsPicture(_ element: SourceElement, in markup: SourceDocument) -> Bool {
        guard markup.isPage else { return element.parent == nil }
        let endOfLastPicture = roots.last?.end ?? 0
        return element.name == "svg" && element.offset >= endOfLastPicture
    }

}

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
