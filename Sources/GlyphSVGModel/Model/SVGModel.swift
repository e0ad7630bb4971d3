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
