import GlyphGraphics
import GlyphMotion
import GlyphPixels
import GlyphScene
import GlyphSupport

/// Draws a scene at any moment. It knows every kind of node, and no effect.
struct ScenePainter: FramePainter {
    /// The frame with nothing on it but the background, and whatever of that holds still.
    private(set) var backdrop: Surface
    /// All that is drawn anew for each frame.
    private var foreground: Node
    /// The parts of the background that move.
    private var movingScenery: [Node] = []
    private let toPixels: Transform
    /// Set if the backdrop has clear parts, which the format cannot show as they are.
    private var matte: Matte?
    private var supplies = PaintSupplies()

    private let source: SceneFrames

    /// - Parameter matte: `nil` keeps the alpha.
    init(_ source: SceneFrames, matte: Matte?) throws(Diagnostic) {
        self.source = source
        let (scene, frame) = (source.scene, source.frame)
        foreground = scene.root
        toPixels = .scale(
            Double(frame.columns.count) / scene.canvas.width, Double(frame.rows.count) / scene.canvas.height)
        backdrop = Surface(frame, filledWith: matte?.ground ?? .clear)
        try supplies.prepare(for: scene.root, at: FillSpace())
        try supplies.preparePhotos(in: scene.root, toPixels: toPixels)

        if let background = scene.background {
            let rasterizer = Rasterizer()
            let edge = Outline(scene.canvas, cornerRadius: scene.cornerRadius).applying(toPixels)
            let coverage = rasterizer.fill(edge, within: frame)
            if let failure = rasterizer.failure { throw failure }
            let brush = Brush(background.light, across: background.box)
            brush.paint(coverage, on: &backdrop, opacity: 1, toCanvas: toPixels.inverse ?? .identity)
        }

        let scenery = scene.root.children.prefix(scene.sceneryCount)
        let still = scenery.prefix { node in !node.contains { !$0.timeline.channels.isEmpty } }
        movingScenery = Array(scenery.dropFirst(still.count))
        if !still.isEmpty {
            backdrop = try draw(Node(.group(Array(still))), at: .still)
            foreground.content = .group(Array(scene.root.children.dropFirst(still.count)))
        }
        if matte != nil, !backdrop.isOpaque { self.matte = matte }
    }

    var hasPhotos: Bool { supplies.hasPhotos }

    var mayLeaveClear: Bool { matte != nil }

    func draw(_ moment: Moment, in area: Region) throws(Diagnostic) -> Surface {
        try draw(foreground, at: moment, in: area.intersection(backdrop.region))
    }

    func ink(at moment: Moment) -> Region {
        let context = PaintContext(transform: toPixels).entering(
            foreground, posed: foreground.pose(at: moment), supplies: supplies)
        return context.ink(of: foreground).outset(by: context.spread(of: foreground))
    }

    func changes(at moment: Moment, since earlier: Moment) -> Region {
        let finder = ChangeFinder(earlier: earlier, later: moment, supplies: supplies)
        return finder.changes(of: foreground, in: PaintContext(transform: toPixels)).intersection(
            backdrop.region)
    }

    func drawScenery() throws(Diagnostic) -> Surface {
        movingScenery.isEmpty && matte == nil ? backdrop : try draw(Node(.group(movingScenery)), at: .still)
    }

    private func draw(_ node: Node, at moment: Moment, in area: Region? = nil) throws(Diagnostic) -> Surface {
        var surface = area.map(backdrop.cropped) ?? backdrop
        guard !surface.region.isEmpty else { return surface }
        let painter = NodePainter(
            moment: moment, supplies: supplies, rasterizer: Rasterizer(cancellation: source.cancellation),
            layerPixelLimit: source.layerPixelLimit)
        painter.draw(node, in: PaintContext(transform: toPixels), on: &surface)
        if let failure = painter.rasterizer.failure { throw failure }
        matte?.flatten(surface.region, of: &surface)
        return surface
    }
}
