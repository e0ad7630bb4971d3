import GlyphCSS
import GlyphGraphics
import GlyphMarkup
import GlyphScene

/// The filters and masks around a node's content.
extension NodeWriter {
    func filteredAndMasked(_ content: [Element], as node: Node, in context: WritingContext) -> [Element] {
        var content = content
        if node.blur > 0 {
            // Blurs of one σ share a filter, whose region holds them all.
            let region = analysis.blurRegions[node.blur] ?? node.contentBounds
            content = [Element("g", ["filter": resources.blur(node.blur, over: region)], children: content)]
        }
        if let shadow = node.shadow {
            let filter = resources.shadow(shadow, over: node.contentBounds)
            content = [Element("g", ["filter": filter], children: content)]
        }
        guard let mask = node.mask else { return content }
        if let outline = mask.fixedOutline {
            let clipPath = resources.clipPath(outline.applying(.translation(context.pendingShift)))
            return [Element("g", ["clip-path": clipPath], children: content)]
        }

        // WebKit masks each shape by itself, so one would show at the edge of another. An opacity joins them first.
        if node.children.count > 1 || context.fill?.border != nil {
            content = [Element("g", ["opacity": ".999"], children: content)]
        }
        let region = node.contentBounds.outset(by: context.fill?.border?.width ?? 0)
        var definition = element(for: mask, over: region.isNull ? Rect(.zero) : region, in: context)
        guard !mask.isStill else {
            return [Element("g", ["mask": "url(#\(resources.id(of: definition)))"], children: content)]
        }
        // A mask that moves stands beside what it masks, so that each copy of the drawing has its own.
        let id = resources.sheet.makeName()
        definition.attributes.insert(("id", id), at: 0)
        let masked = Element("g", ["mask": "url(#\(id))"], children: content)
        return [Element("g", children: [definition, masked])]
    }

    private func element(for mask: Mask, over region: Rect, in outer: WritingContext) -> Element {
        var context = WritingContext(space: outer.space, pendingShift: outer.pendingShift)
        context.isMoving = outer.isMoving
        context.magnification = outer.magnification
        context.isInPainting = outer.isInPainting
        let drawing = elements(for: mask.isInverted ? mask.node.blackened : mask.node, in: context)
        let frame = region.outset(by: 1).integral.attributes

        var element = Element("mask", ["maskUnits": "userSpaceOnUse", "stroke": "none"])
        element.attributes += frame
        guard mask.isInverted else {
            element["mask-type"] = "alpha"
            element["fill"] = "#fff"
            element.children = drawing
            return element
        }
        // Black on white hides by its darkness.
        var white = Element("rect", ["fill": "#fff"])
        white.attributes += frame
        element["fill"] = "#000"
        element.children = [white] + drawing
        return element
    }
}

extension Node {
    /// The same drawing in black, with its alpha.
    fileprivate var blackened: Node {
        var node = self
        if let fill { node.fill?.light = fill.light.blackened }
        if case .group(let children) = content { node.content = .group(children.map(\.blackened)) }
        return node
    }
}
