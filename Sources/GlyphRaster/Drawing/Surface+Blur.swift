extension Surface {
    /// A Gaussian blur, as three box blurs each way. Its cost does not depend on σ.
    mutating func blur(sigmaX: Double, sigmaY: Double) {
        guard !region.isEmpty else { return }
        let (width, height) = (region.columns.count, region.rows.count)
        blurLines(count: height, length: width, lineStep: width, step: 1, sigma: sigmaX)
        blurLines(count: width, length: height, lineStep: 1, step: width, sigma: sigmaY)
    }

    private mutating func blurLines(count: Int, length: Int, lineStep: Int, step: Int, sigma: Double) {
        guard sigma > 0.05 else { return }
        // A box of `radius` pixels each side, and a part of one more, has exactly a third of the variance.
        let variance = sigma * sigma / 3
        let whole = ((12 * variance + 1).squareRoot() / 2 - 0.5).rounded(.down)
        let part =
            (2 * whole + 1) * (variance - whole * (whole + 1) / 3)
            / (2 * ((whole + 1) * (whole + 1) - variance))
        let (radius, edge, weight) = (
            Int(min(whole, Double(length))), Float(part), Float(1 / (2 * whole + 1 + 2 * part))
        )
        let margin = radius + 1
        var line = [SIMD4<Float>](repeating: .zero, count: length + 2 * margin)
        var next = line
        for start in stride(from: 0, to: count * lineStep, by: lineStep) {
            guard (0..<length).contains(where: { pixels[start + $0 * step].bits != 0 }) else { continue }
            for index in 0..<length { line[margin + index] = pixels[start + index * step].channels }
            for _ in 0..<3 {
                var sum = line[margin..<margin + radius].reduce(.zero, +)
                for index in margin..<margin + length {
                    sum += line[index + radius] - line[index - margin]
                    next[index] = (sum + (line[index - margin] + line[index + margin]) * edge) * weight
                }
                swap(&line, &next)
            }
            for index in 0..<length { pixels[start + index * step] = Pixel(channels: line[margin + index]) }
        }
    }
}
