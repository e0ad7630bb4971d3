import GlyphCodecs
import GlyphGraphics
import GlyphHeading
import GlyphPaint
import GlyphPixels
import GlyphScene
import GlyphSupport

extension Rendering {
    /// The checked settings for drawing this heading as pixels, within its renderer's limits.
    package func rasterOptions(for export: Export) throws(Diagnostic) -> Raster.Options {
        try checkOutlines()
        var options = Raster.Options(
            scale: try NumberField.scale.checked(export.scale),
            framesPerSecond: try NumberField.frameRate.checked(export.framesPerSecond))
        options.matte = matte(for: export)
        options.progress = export.progress
        options.pixelLimit = renderer.limits.pixelsInFrame
        options.cancellation = renderer.cancellation
        return options
    }

    /// The outline of each letter is drawn apart, so wide ones would cover the same pixels many times over.
    private func checkOutlines() throws(Diagnostic) {
        for span in tree.root.allRows.flatMap(\.styled.texts).flatMap(\.spans) {
            let widest = max(Limits.rasterOutline, span.style.font.size)
            guard let width = span.style.paint.border?.width, width > widest else { continue }
            throw Diagnostic(
                "an outline of \(width.decimal()) px is past the limit of \(widest.decimal()) px for a raster",
                hint: "make it narrower, or write an SVG", option: "outline")
        }
    }

    /// Whether the light scheme has a background of any kind, be it a clear one.
    private var hasBackground: Bool {
        tree.canvas.background.map { $0.light != nil || $0.cover != nil } ?? false
    }

    private func matte(for export: Export) -> Matte {
        if export.matte != nil { return .keyed(paper) }
        guard hasBackground else { return .filled(paper) }
        // Of an opaque background only the corners are clear, unless it has waves, which are translucent.
        let background = tree.canvas.background
        let isTranslucent = background?.light?.isOpaque == false || background?.wavyEdges != nil
        return isTranslucent ? .keyed(paper) : .cut
    }

    package func frameRateWarnings(for export: Export) -> [Diagnostic] {
        let highest = export.format == .gif ? Raster.highestGIFFrameRate : Raster.highestFrameRate
        guard export.framesPerSecond > highest, scene.isAnimated else { return [] }
        let change = "lowered from \(export.framesPerSecond.decimal()) to \(highest.decimal())"
        let reason =
            highest < Raster.highestFrameRate
            ? "browsers slow down a faster picture" : "most screens show no more"
        return [Diagnostic("\(NumberField.frameRate.name) was \(change), as \(reason)")]
    }
}

extension Paint {
    /// Refuses any paint but one opaque colour.
    @discardableResult
    package func matteColor() throws(Diagnostic) -> RGBA {
        guard case .solid(.rgba(let color)) = kind, color.alpha == 1 else {
            throw Diagnostic(
                "the matte must be one opaque colour", hint: "give that of the page, as in #102040",
                option: "matte")
        }
        return color
    }
}

extension Raster {
    package init(_ scene: Scene, options: Options) throws(Diagnostic) {
        let frames = SceneFrames(
            scene, frame: try options.frame(for: scene.size), scale: options.scale,
            pixelLimit: options.pixelLimit, cancellation: options.cancellation)
        self.init(frames, options: options)
    }
}
