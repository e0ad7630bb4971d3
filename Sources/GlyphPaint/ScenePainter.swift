import GlyphGraphics
import GlyphMotion
import GlyphPixels
import GlyphScene
import GlyphSupport

/// Draws a scene at any moment. It knows every kind of node, and no effect.
struct ScenePainter: FramePainter {
    /// The frame with nothing on it but the background, and whatever of that holds still.
    private(set) var backdrop: Surface
    let hasPhotos: Bool
    /// The parts of the background that move.
    private let movingScenery: [Part]
    /// All that is not in the backdrop.
    private let foreground: [Part]
    private let toPixels: Transform
    /// Set if the backdrop has clear parts, which the format cannot show as they are.
    private var matte: Matte?
    private let stock: MarkPainter.Stock?
    private let source: SceneFrames

    /// - Parameter matte: `nil` keeps the alpha.
    init(_ source: SceneFrames, matte: Matte?) throws(Diagnostic) {
        self.source = source
        let (scene, frame) = (source.scene, source.frame)
        let toPixels = Transform.scale(
            Double(frame.columns.count) / scene.canvas.width, Double(frame.rows.count) / scene.canvas.height)
        self.toPixels = toPixels
        var maker = PartMaker()
        // A root that has scenery only holds it together with the rest.
        let parts = try (scene.sceneryCount > 0 ? scene.root.children : [scene.root]).map {
            node throws(Diagnostic) in
            try maker.part(for: node, toPixels: toPixels)
        }
        hasPhotos = maker.hasPhotos
        let scenery = parts.prefix(scene.sceneryCount)
        let still = scenery.prefix(while: \.isStill)
        movingScenery = Array(scenery.dropFirst(still.count))
        foreground = Array(parts.dropFirst(still.count))
        stock = foreground.allSatisfy(\.isStill) ? nil : MarkPainter.Stock()

        var ground = Surface(frame, filledWith: matte?.ground ?? .clear)
        let marks = MarkLister(moment: .still).marks(of: Array(still), toPixels: toPixels)
        try source.markPainter(stock: nil).draw(
            scene.backgroundMarks(toPixels: toPixels) + marks, on: &ground)
        backdrop = ground
        if matte != nil, !backdrop.isOpaque { self.matte = matte }
    }

    var mayLeaveClear: Bool { matte != nil }

    func draw(_ moment: Moment, in area: Region) throws(Diagnostic) -> Surface {
        try draw(marks(at: moment), in: [area.intersection(backdrop.region)])[0]
    }

    mutating func drawLast(_ moment: Moment) throws(Diagnostic) -> Surface {
        try draw(
            marks(at: moment), with: source.markPainter(stock: nil),
            on: exchange(&backdrop, with: Surface(.empty)))
    }

    func ink(at moment: Moment) -> Region { marks(at: moment).region.intersection(backdrop.region) }

    func drawChanges(at moment: Moment, since earlier: Moment) throws(Diagnostic) -> [Surface] {
        let current = marks(at: moment)
        return try draw(
            current, in: current.changes(from: marks(at: earlier)).map(backdrop.region.intersection).bands)
    }

    func drawScenery() throws(Diagnostic) -> Surface {
        guard !movingScenery.isEmpty || matte != nil else { return backdrop }
        return try draw(
            MarkLister(moment: .still).marks(of: movingScenery, toPixels: toPixels), in: [backdrop.region])[0]
    }

    private func marks(at moment: Moment) -> [Mark] {
        MarkLister(moment: moment).marks(of: foreground, toPixels: toPixels)
    }

    private func draw(_ marks: [Mark], in areas: [Region]) throws(Diagnostic) -> [Surface] {
        let painter = try source.markPainter(stock: stock)
        return try areas.map { area throws(Diagnostic) in
            try draw(marks, with: painter, on: backdrop.cropped(to: area))
        }
    }

    private func draw(_ marks: [Mark], with painter: MarkPainter, on surface: consuming Surface)
        throws(Diagnostic) -> Surface
    {
        try painter.draw(marks, on: &surface)
        matte?.flatten(surface.region, of: &surface)
        return surface
    }
}

extension SceneFrames {
    fileprivate func markPainter(stock: MarkPainter.Stock?) throws(Diagnostic) -> MarkPainter {
        MarkPainter(
            stock: stock, rasterizer: try Rasterizer(), layerPixelLimit: layerPixelLimit,
            cancellation: cancellation)
    }
}

extension Scene {
    /// The mark of the background, if there is one.
    fileprivate func backgroundMarks(toPixels: Transform) -> [Mark] {
        guard let background else { return [] }
        let edge = Drawing(Outline(canvas, cornerRadius: cornerRadius), bounds: canvas)
        let brush = Brush(background.light, across: background.box)
        return [.shape(ShapeMark(Figure(drawing: edge), toPixels: toPixels, brush: brush))]
    }
}
