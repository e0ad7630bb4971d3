import GlyphCodecs
import GlyphScene
import GlyphSupport

/// Makes a GIF fit a size by giving up, in turn, what shows least.
struct GIFBudget {
    /// One level of quality.
    private struct Step {
        let highestFrameRate: Double
        let colorLimit: Int
        /// The part of the wanted scale that is kept, though never less than one pixel for each px.
        var shareOfScale = 1.0
    }

    let maxBytes: Int

    /// From the best down.
    private static let steps = [
        Step(highestFrameRate: .infinity, colorLimit: 255),
        Step(highestFrameRate: 20, colorLimit: 255),
        Step(highestFrameRate: 16, colorLimit: 127),
        Step(highestFrameRate: 12.5, colorLimit: 63),
        Step(highestFrameRate: 12.5, colorLimit: 31, shareOfScale: 0.75),
        Step(highestFrameRate: 12.5, colorLimit: 31, shareOfScale: 0.5),
        Step(highestFrameRate: 10, colorLimit: 15, shareOfScale: 0.5),
        Step(highestFrameRate: 7, colorLimit: 7, shareOfScale: 0.5),
    ]

    func gif(of scene: Scene, startingFrom wanted: Raster.Options) throws(Diagnostic) -> Warned<[UInt8]> {
        var smallestSize = Int.max
        for step in Self.steps {
            var options = wanted
            options.framesPerSecond = min(wanted.framesPerSecond, step.highestFrameRate)
            options.colorLimit = step.colorLimit
            options.scale = max(wanted.scale * step.shareOfScale, min(wanted.scale, 1))
            options.opensOnStill = true
            let bytes = try Raster(scene, options: options).gif()
            if bytes.count <= maxBytes {
                return Warned(bytes, warnings: warnings(using: options, for: wanted))
            }
            smallestSize = min(smallestSize, bytes.count)
        }
        throw Diagnostic(
            "the GIF cannot fit \(maxBytes.grouped) bytes: at its lowest quality it has \(smallestSize.grouped)",
            hint: "use less text, a smaller size or fewer repeats, or allow more bytes",
            remedy: .allowMoreBytes)
    }

    private func warnings(using used: Raster.Options, for wanted: Raster.Options) -> [Diagnostic] {
        var losses: [String] = []
        if used.framesPerSecond < wanted.framesPerSecond {
            losses.append("the frame rate to \(used.framesPerSecond.decimal())")
        }
        if used.colorLimit < wanted.colorLimit { losses.append("the colours to at most \(used.colorLimit)") }
        if used.scale < wanted.scale { losses.append("the scale to \(used.scale.decimal())") }
        guard !losses.isEmpty else { return [] }
        return [Diagnostic("to fit \(maxBytes.grouped) bytes, this lowered \(losses.listed(with: "and"))")]
    }
}
