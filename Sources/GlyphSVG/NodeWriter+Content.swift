import GlyphCSS
import GlyphGraphics
import GlyphMarkup
import GlyphScene
import GlyphSupport

/// The glyphs, shapes and pictures within a node.
extension NodeWriter {
    func content(of node: Node, in context: WritingContext) -> [Element] {
        switch node.content {
        case .group(let children):
            let elements = children.flatMap { self.elements(for: $0, in: context) }
            return node.isIsolated ? [group(of: elements, styled: "isolation:isolate")] : elements
        case .glyph(let glyph):
            return [element(for: glyph, in: context)]
        case .shape(let shape) where context.isInPainting:
            let path = ArtworkWriter.Placed(element: artwork.path(of: shape.outline), movesUserSpace: false)
            return [takingGradient(path, in: context)]
        case .shape(let shape):
            let placed = use(.init(of: shape), in: context) { artwork.path(of: shape.outline) }
            return [takingGradient(placed, in: context)]
        case .image(let bitmap):
            return [use(.init(of: bitmap), in: context) { artwork.image(of: bitmap) }.element]
        }
    }

    func group(of content: [Element], styled declaration: String) -> Element {
        var group = Element("g", children: content)
        resources.sheet.style(&group, with: declaration)
        return group
    }

    private func element(for glyph: Glyph, in context: WritingContext) -> Element {
        switch glyph.artwork {
        case .outline(let outline):
            let text = artwork.text(
                of: glyph, at: context.pendingShift, places: context.places, isMoving: context.isMoving)
            let placed = text ?? use(.init(of: glyph), in: context) { artwork.path(of: outline) }
            return takingGradient(placed, in: context)
        case .bitmap(let bitmap):
            return use(.init(of: glyph), in: context) { artwork.image(of: bitmap) }.element
        case .painting(let painting):
            let textColor = context.fill?.light.typicalColor ?? .current
            let placed = use(.init(of: glyph, textColor: textColor), in: context) {
                let picture = Node(painting, textColor: textColor)
                return Element("g", children: elements(for: picture, in: WritingContext(isInPainting: true)))
            }
            var element = placed.element
            // No group gives a gradient to what is within it.
            if context.fill?.hasGradient == true { element["fill"] = textColor.css }
            if context.fill?.border != nil { element["stroke"] = "none" }
            return element
        }
    }

    private func use(_ drawing: ArtworkWriter.Drawing, in context: WritingContext, define: () -> Element)
        -> ArtworkWriter.Placed
    {
        artwork.use(drawing, at: context.pendingShift, places: context.places, define: define)
    }

    /// A solid colour is inherited from a group, but a gradient must be given to each element.
    private func takingGradient(_ placed: ArtworkWriter.Placed, in context: WritingContext) -> Element {
        guard let fill = context.fill, fill.hasGradient else { return placed.element }
        var element = placed.element
        var space = context.space
        if placed.movesUserSpace { space.origin = space.origin + context.pendingShift }
        resources.paint(&element, with: fill, in: space, property: context.paintProperty)
        return element
    }
}
