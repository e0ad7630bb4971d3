import GlyphPixels

/// The colours in some frames, counted apart for smooth areas and for edges.
struct ColorCensus: Sendable {
    /// Which rows of an area are counted.
    struct Rows {
        static let all = Rows(widestStep: 1)
        /// A wider step could pass over a whole line of small text.
        static let sparse = Rows(widestStep: 7)

        /// A larger area has rows skipped, so that about this many of its pixels are counted.
        private static let sampleSize = 25_000

        let widestStep: Int
        /// Different turns start on different rows.
        var turn = 0

        fileprivate func step(in area: Region) -> Int { min(1 + area.area / Self.sampleSize, widestStep) }
    }

    private(set) var smooth: [Pixel: Int] = [:]
    private(set) var edges: [Pixel: Int] = [:]
    /// Those of the smooth areas that are more than the rim of an edge or the inside of a thin line.
    private(set) var broad: Set<Pixel> = []

    /// The colours of the background, with each pixel counted `weight` times.
    init(scenery: Surface, rows: Rows, weight: Int) {
        count(scenery.region, of: scenery, over: nil, rows: rows, weight: weight)
    }

    /// The colours in which a part of a frame differs from the background.
    init(_ part: Surface, over scenery: Surface, rows: Rows) {
        count(part.changes(from: scenery), of: part, over: scenery, rows: rows, weight: 1)
    }

    /// Each count is scaled up for the rows that are skipped.
    private mutating func count(
        _ area: Region, of surface: Surface, over scenery: Surface?, rows: Rows, weight: Int
    ) {
        let rowStep = rows.step(in: area)
        let firstRow = area.rows.lowerBound + rows.turn % rowStep
        for y in stride(from: firstRow, to: area.rows.upperBound, by: rowStep) {
            var index = surface.region.index(area.columns.lowerBound, y)
            let rowEnd = index + area.columns.count
            while index < rowEnd {
                // A run of one colour is counted at once, and judged by its middle.
                let pixel = surface.pixels[index]
                let length = surface.lengthOfRun(at: index, atMost: rowEnd - index)
                let middle = index + length / 2
                index += length
                let x = area.columns.upperBound - (rowEnd - middle)
                guard pixel != .clear, pixel != scenery?[x, y] else { continue }
                let count = length * rowStep * weight
                if surface.isEdge(at: middle) {
                    edges[pixel, default: 0] += count
                } else {
                    smooth[pixel, default: 0] += count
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
