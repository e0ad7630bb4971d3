import GlyphMarkup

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
