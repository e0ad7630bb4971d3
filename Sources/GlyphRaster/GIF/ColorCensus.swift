/// The colours in some frames, counted apart for smooth areas and for edges.
struct ColorCensus: Sendable {
    /// A larger frame has rows skipped, so that about this many of its pixels are counted.
    private static let sampleSize = 25_000

    private(set) var smooth: [Pixel: Int] = [:]
    private(set) var edges: [Pixel: Int] = [:]

    init(_ surface: Surface) {
        let width = surface.region.columns.count
        let rowStep = 1 + surface.region.area / Self.sampleSize
        for row in stride(from: 0, to: surface.region.rows.count, by: rowStep) {
            let rowEnd = (row + 1) * width
            var index = row * width
            while index < rowEnd {
                // A run of one colour is counted at once, and judged by its middle.
                let start = index
                let pixel = surface.pixels[start]
                repeat { index += 1 } while index < rowEnd && surface.pixels[index].bits == pixel.bits
                if pixel == .clear { continue }
                if surface.isEdge(at: (start + index) / 2) {
                    edges[pixel, default: 0] += index - start
                } else {
                    smooth[pixel, default: 0] += index - start
                }
            }
        }
    }

    func merged(with other: ColorCensus) -> ColorCensus {
        var sum = self
        sum.smooth.merge(other.smooth, uniquingKeysWith: +)
        sum.edges.merge(other.edges, uniquingKeysWith: +)
        return sum
    }
}
