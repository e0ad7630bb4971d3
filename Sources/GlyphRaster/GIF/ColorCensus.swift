/// The colours in some frames, counted apart for smooth areas and for edges.
struct ColorCensus: Sendable {
    /// A larger area has rows skipped, so that about this many of its pixels are counted.
    private static let sampleSize = 25_000

    private(set) var smooth: [Pixel: Int] = [:]
    private(set) var edges: [Pixel: Int] = [:]
    /// Those of the smooth areas that are more than the rim of an edge or the inside of a thin line.
    private(set) var broad: Set<Pixel> = []

    /// Each count is scaled up for the rows that are skipped.
    ///
    /// - Parameter scenery: If it is given, only what differs from it is counted.
    init(_ surface: Surface, over scenery: Surface? = nil) {
        let area = scenery.map(surface.changes) ?? surface.region
        let rowStep = 1 + area.area / Self.sampleSize
        for y in stride(from: area.rows.lowerBound, to: area.rows.upperBound, by: rowStep) {
            var index = surface.region.index(area.columns.lowerBound, y)
            let rowEnd = index + area.columns.count
            while index < rowEnd {
                // A run of one colour is counted at once, and judged by its middle.
                let start = index
                let pixel = surface.pixels[start]
                repeat { index += 1 } while index < rowEnd && surface.pixels[index].bits == pixel.bits
                let middle = (start + index) / 2
                guard pixel != .clear, pixel != scenery?.pixels[middle] else { continue }
                if surface.isEdge(at: middle) {
                    edges[pixel, default: 0] += (index - start) * rowStep
                } else {
                    smooth[pixel, default: 0] += (index - start) * rowStep
                    if surface.isFarFromEdges(at: middle) { broad.insert(pixel) }
                }
            }
        }
    }

    func merged(with other: ColorCensus) -> ColorCensus {
        var sum = self
        sum.smooth.merge(other.smooth, uniquingKeysWith: +)
        sum.edges.merge(other.edges, uniquingKeysWith: +)
        sum.broad.formUnion(other.broad)
        return sum
    }
}
