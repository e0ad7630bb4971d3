import GlyphGraphics
import GlyphMotionTree
import GlyphScene

/// Puts a background behind a scene, with its photo, its pattern and its wavy edges.
struct Backdrop {
    let background: Background
    let timing: MotionTree.Timing

    func add(to scene: inout Scene) {
        let fill = Fill(background.light ?? .clear, dark: background.dark, across: scene.canvas)
        // The radius is in output px, whether or not the heading has shrunk.
        let cornerRadius = background.cornerRadius / scene.zoom
        let edge = Outline(scene.canvas, cornerRadius: cornerRadius)
        let layers =
            cover(on: scene.canvas, cornerRadius: cornerRadius) + patterns(on: scene.canvas, within: edge)
        guard let wavyEdge = background.wavyEdges else {
            scene.background = fill
            scene.cornerRadius = cornerRadius
            scene.sceneryCount = layers.count
            if !layers.isEmpty { scene.root = Node(.group(layers + [scene.root])) }
            return
        }
        var sheet = Node(.shape(Shape(edge)))
        sheet.fill = fill
        var node = Node(.group([sheet] + layers))
        let clock = WaveClock(
            fitting: &scene, repeats: timing.givenRepeats, loopsOnlyAsWhole: timing.loopsOnlyAsWhole)
        node.mask = WaveMask(wavyEdge, on: scene.canvas, zoom: scene.zoom, clock: clock).mask
        scene.root = Node(.group([node, scene.root]))
        scene.sceneryCount = 1
    }

    /// The photo and its scrim.
    private func cover(on canvas: Rect, cornerRadius: Double) -> [Node] {
        guard let cover = background.cover else { return [] }
        var nodes = [Node(.image(cover.photo.bitmap(covering: canvas, focus: cover.focus)))]
        if let scrim = cover.scrim {
            var veil = Node(.shape(Shape(Outline(canvas))))
            veil.fill = Fill(scrim, across: canvas)
            nodes.append(veil)
        }
        return cornerRadius > 0 ? nodes.masked(by: Outline(canvas, cornerRadius: cornerRadius)) : nodes
    }

    /// One node, or none.
    private func patterns(on canvas: Rect, within edge: Outline) -> [Node] {
        var nodes = background.decoration.outlines(on: canvas).map { Node(.shape(Shape($0))) }.masked(
            by: edge)
        for index in nodes.indices { nodes[index].fill = Fill(Decoration.paint, across: canvas) }
        return nodes
    }
}
