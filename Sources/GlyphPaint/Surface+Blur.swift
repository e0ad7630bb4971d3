import GlyphPixels
import GlyphPlatform

extension Surface {
    /// A wide blur leaves no detail, so it is worked out on a smaller copy, in which σ is at least this.
    private static let leastShrunkSigma = 8.0
    private static let mostShrinkage = 64.0

    /// A Gaussian blur, as three box blurs each way. Its cost does not depend on σ.
    mutating func blur(sigmaX: Double, sigmaY: Double) {
        guard !region.isEmpty else { return }
        let shrinkage = Int(min(min(sigmaX, sigmaY) / Self.leastShrunkSigma, Self.mostShrinkage))
        if shrinkage > 1 {
            blurShrunk(by: shrinkage, sigmaX: sigmaX, sigmaY: sigmaY)
        } else {
            blurLines(sigmaX: sigmaX, sigmaY: sigmaY)
        }
    }

    private mutating func blurLines(sigmaX: Double, sigmaY: Double) {
        let width = region.columns.count
        let height = region.rows.count
        blurLines(count: height, length: width, lineStep: width, step: 1, sigma: sigmaX)
        blurLines(count: width, length: height, lineStep: 1, step: width, sigma: sigmaY)
    }

    private mutating func blurShrunk(by factor: Int, sigmaX: Double, sigmaY: Double) {
        // Shrinking and enlarging blur a little too: between them, by a variance of a quarter of a small pixel.
        func remainder(of sigma: Double) -> Double {
            let shrunk = sigma / Double(factor)
            return (shrunk * shrunk - 0.25).squareRoot()
        }
        var small = shrunk(by: factor)
        small.blurLines(sigmaX: remainder(of: sigmaX), sigmaY: remainder(of: sigmaY))
        replace(withEnlarged: small, by: factor)
    }

    /// Blurs all rows, or all columns.
    ///
    /// - Parameters:
    ///   - lineStep: The distance in `pixels` from one line to the next.
    ///   - step: The distance in `pixels` from one pixel of a line to the next.
    private mutating func blurLines(count: Int, length: Int, lineStep: Int, step: Int, sigma: Double) {
        // A smaller blur changes no pixel.
        guard sigma > 0.05 else { return }
        let box = BlurBox(variance: sigma * sigma / 3, lineLength: length)
        // Clear pixels at both ends spare the loop any check of its bounds.
        let margin = box.radius + 1
        var line = [SIMD4<Float>](repeating: .zero, count: length + 2 * margin)
        var blurred = line
        for start in stride(from: 0, to: count * lineStep, by: lineStep) {
            let hasInk = (0..<length).contains { pixels[start + $0 * step].bits != 0 }
            guard hasInk else { continue }
            for index in 0..<length { line[margin + index] = pixels[start + index * step].channels }
            for _ in 0..<3 {
                var sum = line[margin..<margin + box.radius].reduce(.zero, +)
                for index in margin..<margin + length {
                    sum += line[index + box.radius] - line[index - margin]
                    let edges = line[index - margin] + line[index + margin]
                    blurred[index] = (sum + edges * box.edgeShare) * box.weight
                }
                swap(&line, &blurred)
            }
            for index in 0..<length { pixels[start + index * step] = Pixel(channels: line[margin + index]) }
        }
    }
}

/// A box filter that takes whole pixels on each side, and a share of one more, so as to have an exact variance.
private struct BlurBox {
    /// The whole pixels on each side.
    let radius: Int
    let edgeShare: Float
    /// What turns the box's sum into its mean.
    let weight: Float

    init(variance: Double, lineLength: Int) {
        // A box of r whole pixels on each side has the variance r(r + 1) / 3.
        let whole = ((12 * variance + 1).squareRoot() / 2 - 0.5).rounded(.down)
        let width = 2 * whole + 1
        let missingVariance = variance - whole * (whole + 1) / 3
        let share = width * missingVariance / (2 * ((whole + 1) * (whole + 1) - variance))
        radius = Int(min(whole, Double(lineLength)))
        edgeShare = Float(share)
        weight = Float(1 / (width + 2 * share))
    }
}
