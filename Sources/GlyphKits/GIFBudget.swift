import GlyphRaster
import GlyphScene
import GlyphSupport

/// Makes a GIF fit a size by giving up, in turn, what shows least.
struct GIFBudget {
    let maxBytes: Int

    /// Each step's most frames a second and colours, and its part of the scale.
    private static let steps: [(rate: Double, colors: Int, scale: Double)] = [
        (.infinity, 255, 1), (20, 255, 1), (16, 127, 1), (12.5, 63, 1), (12.5, 31, 0.75), (12.5, 31, 0.5),
        (10, 15, 0.5), (7, 7, 0.5),
    ]

    func gif(of scene: Scene, startingFrom wanted: Raster.Options) throws(Diagnostic) -> Warned<[UInt8]> {
        var smallest = Int.max
        for step in Self.steps {
            var options = wanted
            (options.framesPerSecond, options.colorLimit) = (
                min(wanted.framesPerSecond, step.rate), step.colors
            )
            (options.scale, options.opensOnStill) = (
                max(wanted.scale * step.scale, min(wanted.scale, 1)), true
            )
            let bytes = try Raster(scene, options: options).gif()
            smallest = min(smallest, bytes.count)
            guard bytes.count <= maxBytes else { continue }
            let losses = [
                (
                    options.framesPerSecond < wanted.framesPerSecond,
                    "the frame rate to \(options.framesPerSecond.decimal())"
                ),
                (options.colorLimit < wanted.colorLimit, "the colours to at most \(options.colorLimit)"),
                (options.scale < wanted.scale, "the scale to \(options.scale.decimal())"),
            ].filter(\.0).map(\.1)
            return Warned(
                bytes,
                warnings: losses.isEmpty
                    ? []
                    : [
                        Diagnostic(
                            "to fit \(maxBytes.grouped) bytes, this lowered \(losses.listed(with: "and"))")
                    ])
        }
        throw Diagnostic(
            "the GIF cannot fit \(maxBytes.grouped) bytes: at its lowest quality it has \(smallest.grouped)",
            hint: "raise max-bytes, or use less text, a smaller size or fewer repeats")
    }
}
