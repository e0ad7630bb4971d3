import GlyphGraphics
import GlyphScene
import GlyphSupport

/// Draws a scene at any moment. It knows every kind of node, and no effect.
struct Painter: Sendable {
    /// The frame with nothing on it but the background.
    private(set) var backdrop: Surface
    private let root: Node
    private let toPixels: Transform
    private var supplies = PaintSupplies()

    /// - Parameter matte: What shows where the scene has no background.
    init(_ scene: Scene, frame: Region, matte: Pixel) throws(Diagnostic) {
        root = scene.root
        toPixels = .scale(
            Double(frame.columns.count) / scene.canvas.width, Double(frame.rows.count) / scene.canvas.height)
        backdrop = Surface(frame, filledWith: matte)
        if let background = scene.background {
            let rasterizer = Rasterizer()
            let edge = Outline(scene.canvas, cornerRadius: scene.cornerRadius).applying(toPixels)
            let coverage = rasterizer.fill(edge, within: frame)
            if let failure = rasterizer.failure { throw failure }
            let brush = Brush(background.light, across: background.box)
            brush.paint(coverage, on: &backdrop, opacity: 1, toCanvas: toPixels.inverse ?? .identity)
        }
        try supplies.prepare(for: root, at: FillSpace())
        try supplies.preparePhotos(in: root, toPixels: toPixels)
    }

    func draw(_ moment: Moment) throws(Diagnostic) -> Surface {
        var surface = backdrop
        let painter = FramePainter(moment: moment, supplies: supplies, rasterizer: Rasterizer())
        painter.draw(root, in: PaintContext(transform: toPixels), on: &surface)
        if let failure = painter.rasterizer.failure { throw failure }
        return surface
    }
}
