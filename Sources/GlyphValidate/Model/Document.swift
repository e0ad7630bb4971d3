import GlyphMarkup

/// All that the rules know of one file.
final class Document {
    let markup: SourceDocument
    let destination: Destination
    /// Once it is spent, what is known of the styles is incomplete.
    let budget: Budget
    /// The SVG elements, less those inside `<metadata>` and `<foreignObject>`. Empty if the file does not load.
    private(set) var elements: [SourceElement] = []
    /// The first element with each id, which is the one that references reach.
    private(set) var ids: [String: SourceElement] = [:]
    private(set) var sheet = StyleSheet()
    private(set) var smil: [SMILAnimation] = []
    private var inlineStyles: [[Declaration]] = []

    init(_ markup: SourceDocument, destination: Destination, budget: Budget) {
        (self.markup, self.destination, self.budget) = (markup, destination, budget)
        guard markup.failure == nil, let root = markup.elements.first else { return }
        // A root in the wrong namespace is one fault; the rest is judged as if that were mended.
        var isInside = [Bool](repeating: true, count: markup.elements.count)
        inlineStyles = Array(repeating: [], count: markup.elements.count)
        for element in markup.elements {
            if let id = element["id"], ids[id] == nil { ids[id] = element }
            let isOwn = element.namespace == .svg || element.namespace == root.namespace
            let isReached = element.parent.map { isInside[$0.index] } ?? true
            isInside[element.index] =
                isReached && isOwn && !["metadata", "foreignObject", "desc", "title"].contains(element.name)
            if isOwn, isReached { elements.append(element) }
            readStyles(of: element)
        }
        smil = elements.filter { SMILAnimation.elementNames.contains($0.name) }.map {
            SMILAnimation($0, ids: ids)
        }
    }

    var root: SourceElement? { elements.first }

    lazy var cascade = Cascade(
        markup.failure == nil ? markup.elements : [], sheet: sheet, inline: inlineStyles,
        budget: budget)

    /// Whether a script could add classes, ids or elements.
    lazy var hasScript = markup.elements.contains {
        $0.name == "script" || $0.attributes.contains { $0.name.hasPrefix("on") }
    }

    /// Whether styles that the file does not hold may reach it.
    lazy var hasOutsideStyles =
        !sheet.imports.isEmpty || !markup.outsideRequests.isEmpty
        || markup.elements.contains { $0.name == "link" }

    /// Every declaration outside keyframes, with the elements that it may reach.
    lazy var declarations: [(declaration: Declaration, elements: [SourceElement])] = {
        var reached: [ObjectIdentifier: [SourceElement]] = [:]
        for (element, matches) in zip(markup.elements, cascade.matches) {
            for match in matches { reached[ObjectIdentifier(match.rule), default: []].append(element) }
        }
        return sheet.rules.flatMap { rule in
            rule.declarations.map { ($0, reached[ObjectIdentifier(rule)] ?? []) }
        }
            + zip(markup.elements, inlineStyles).flatMap { element, own in own.map { ($0, [element]) } }
    }()

    /// The CSS animations that some viewer may get.
    lazy var animations: [CSSAnimation] = {
        let usual = animations(in: .usual)
        let known = Set(usual.map { [$0.element.index, $0.source.offset] })
        let hasPossible = cascade.matches.joined().contains {
            min($0.certainty, $0.rule.condition.normal) == .maybe
        }
        return usual
            + (hasPossible
                ? animations(in: .possible).filter { !known.contains([$0.element.index, $0.source.offset]) }
                : [])
    }()

    /// Each `@keyframes` rule in use, with the animations that use it, in the order of the file.
    lazy var usedKeyframes: [(keyframes: Keyframes, animations: [CSSAnimation])] = {
        let groups = Dictionary(grouping: animations.filter { $0.keyframes != nil }) {
            $0.keyframes?.offset ?? 0
        }
        return groups.sorted { $0.key < $1.key }.compactMap { _, group in
            group[0].keyframes.map { ($0, group) }
        }
    }()

    lazy var references = Reference.all(in: self)
    lazy var valueFaults = findValueFaults()
    lazy var motionUnderReduction = findMotionUnderReduction()
    lazy var lettering = Lettering(self)

    func animations(in scenario: Scenario) -> [CSSAnimation] {
        guard declarations.contains(where: \.declaration.isAboutAnimation), !budget.isSpent
        else { return [] }
        return markup.elements.flatMap {
            CSSAnimation.all(on: $0, in: scenario, cascade: cascade, sheet: sheet)
        }
    }

    /// Calls `body` with each `@keyframes` rule, the elements that play it, and whether it is known that none does.
    func forEachKeyframes(_ body: (Keyframes, [SourceElement], _ isUnused: Bool) -> Void) {
        let users = Dictionary(usedKeyframes.map { (ObjectIdentifier($0.keyframes), $0.animations) }) {
            first, _ in first
        }
        for keyframes in sheet.keyframes.values.joined() {
            let elements = users[ObjectIdentifier(keyframes)]?.map(\.element) ?? []
            body(keyframes, elements, elements.isEmpty && !budget.isSpent)
        }
    }

    /// Rules whose selector reaches no element.
    var unmatchedRules: [StyleSheet.Rule] {
        guard !budget.isSpent, !sheet.rules.isEmpty else { return [] }
        let matched = Set(cascade.matches.joined().map { ObjectIdentifier($0.rule) })
        return sheet.rules.filter { !matched.contains(ObjectIdentifier($0)) }
    }

    private func readStyles(of element: SourceElement) {
        func tokens(_ text: [UInt8], at start: Int?) -> [Token] {
            let offsets = start.map { markup.sourceOffsets(ofTextAt: $0, length: text.count) }
            return Tokenizer.tokens(in: text) { index in offsets.map { Int($0[index]) } ?? element.offset }
        }
        if let style = element["style"] {
            let items = BlockItem.items(
                in: tokens(Array(style.utf8), at: markup.valueOffset(of: "style", in: element)))
            inlineStyles[element.index] = sheet.declarations(in: items)
        }
        if element.name == "style", ["", "text/css"].contains(element["type"]?.asciiLowercased ?? "") {
            let media = Tokenizer.tokens(in: element["media"] ?? "", at: element.offset)
            sheet.add(tokens(element.text, at: element.tag.upperBound), condition: Condition(media: media))
        }
    }
}
