import GlyphMarkup

/// All that the rules know of one file. What is costly is worked out when a rule first asks for it.
final class SVGModel {
    /// Elements whose content is not part of the picture.
    private static let opaqueElements = ["metadata", "foreignObject", "desc", "title"]

    let markup: SourceDocument
    let destination: Destination
    /// Once it is spent, what is known of the styles is incomplete.
    let budget: Budget
    /// The SVG elements, without those inside `<metadata>` and the like. Empty if the file does not load.
    private(set) var elements: [SourceElement] = []
    /// The first element with each id, which is the one that references reach.
    private(set) var elementsByID: [String: SourceElement] = [:]
    private(set) var sheet = StyleSheet()
    /// By element index, the declarations of the `style` attribute.
    private(set) var inlineStyles: [[Declaration]] = []
    private(set) var smilAnimations: [SMILAnimation] = []

    init(_ markup: SourceDocument, destination: Destination, budget: Budget) {
        self.markup = markup
        self.destination = destination
        self.budget = budget
        guard markup.failure == nil else { return }
        elements = Self.svgElements(in: markup)
        inlineStyles = Array(repeating: [], count: markup.elements.count)
        for element in markup.elements {
            if let id = element["id"], elementsByID[id] == nil { elementsByID[id] = element }
            readStyleAttribute(of: element)
            if element.name == "style" { readStyleElement(element) }
        }
        smilAnimations = elements.filter(\.isSMILAnimation).map {
            SMILAnimation($0, elementsByID: elementsByID)
        }
    }

    var root: SourceElement? { elements.first }

    lazy var cascade = Cascade(
        markup.failure == nil ? markup.elements : [], sheet: sheet, inlineStyles: inlineStyles, budget: budget
    )

    /// Whether a script could add classes, ids or elements.
    lazy var hasScript: Bool = markup.elements.contains { element in
        element.name == "script" || element.attributes.contains { $0.name.hasPrefix("on") }
    }

    /// Whether styles that the file does not hold may reach it.
    lazy var hasOutsideStyles: Bool = {
        if !sheet.imports.isEmpty || !markup.outsideRequests.isEmpty { return true }
        return markup.elements.contains { $0.name == "link" }
    }()

    /// Every declaration outside keyframes, with the elements that it may reach.
    lazy var declarations = findAppliedDeclarations()
    /// The CSS animations that some viewer may get.
    lazy var cssAnimations = findCSSAnimations()
    /// Each `@keyframes` rule that an animation names, in the order of the file.
    lazy var usedKeyframes = findUsedKeyframes()
    lazy var references = findReferences()
    lazy var droppedDeclarations = findDroppedDeclarations()
    lazy var motionUnderReduction = findMotionUnderReduction()
    lazy var fonts = FontUsage(cascade: cascade, sheet: sheet)

    private static func svgElements(in markup: SourceDocument) -> [SourceElement] {
        guard let root = markup.elements.first else { return [] }
        var found: [SourceElement] = []
        var holdsSVG = [Bool](repeating: false, count: markup.elements.count)
        for element in markup.elements {
            if let parent = element.parent, !holdsSVG[parent.index] { continue }
            // A root in the wrong namespace is one fault. The rest is judged as if that were mended.
            guard element.namespace == .svg || element.namespace == root.namespace else { continue }
            found.append(element)
            holdsSVG[element.index] = !opaqueElements.contains(element.name)
        }
        return found
    }

    private func readStyleAttribute(of element: SourceElement) {
        guard let style = element["style"] else { return }
        let start = markup.valueOffset(of: "style", in: element)
        inlineStyles[element.index] = sheet.readStyleAttribute(
            tokens(in: Array(style.utf8), at: start, of: element))
    }

    private func readStyleElement(_ element: SourceElement) {
        let type = element["type"]?.asciiLowercased ?? ""
        guard type.isEmpty || type == "text/css" else { return }
        let media = Tokenizer.tokens(in: element["media"] ?? "", at: element.offset)
        let content = tokens(in: element.text, at: element.tag.upperBound, of: element)
        sheet.add(content, condition: Condition(media: media))
    }

    /// If it is not known where the CSS starts in the source, every token is placed at the element.
    private func tokens(in css: [UInt8], at start: Int?, of element: SourceElement) -> [Token] {
        guard let start else { return Tokenizer.tokens(in: css) { _ in element.offset } }
        let offsets = markup.sourceOffsets(ofTextAt: start, length: css.count)
        return Tokenizer.tokens(in: css) { index in Int(offsets[index]) }
    }
}
