/// The colours in some frames, counted apart for smooth areas and for edges.
struct ColorCensus: Sendable {
    /// A larger area has rows skipped, so that about this many of its pixels are counted.
    private static let sampleSize = 25_000
    /// Except in a photo, counted rows are at most this far apart. A wider gap could miss a line of small text.
    private static let widestRowStep = 7

    private(set) var smooth: [Pixel: Int] = [:]
    private(set) var edges: [Pixel: Int] = [:]
    /// Those of the smooth areas that are more than the rim of an edge or the inside of a thin line.
    private(set) var broad: Set<Pixel> = []

    /// The colours of the background.
    ///
    /// - Parameter frameCount: How many sampled frames it lies behind.
    init(scenery: Surface, isPhoto: Bool, frameCount: Int) {
        // A photo has so many colours that it would take the whole palette if it counted for every frame.
        let weight = isPhoto ? 1 : frameCount
        let rowStep = isPhoto ? 1 + scenery.region.area / Self.sampleSize : Self.rowStep(for: scenery.region)
        count(scenery.region, of: scenery, over: nil, rowStep: rowStep, weight: weight)
    }

    /// The colours in which a part of a frame differs from the background.
    ///
    /// - Parameter turn: Frames with different numbers have different rows counted.
    init(_ part: Surface, over scenery: Surface, turn: Int) {
        let changes = part.changes(from: scenery)
        let rowStep = Self.rowStep(for: changes)
        let area = Region(columns: changes.columns, rows: changes.rows.dropFirst(turn % rowStep))
        count(area, of: part, over: scenery, rowStep: rowStep, weight: 1)
    }

    private static func rowStep(for area: Region) -> Int { min(1 + area.area / sampleSize, widestRowStep) }

    /// Each count is scaled up for the rows that are skipped.
    private mutating func count(
        _ area: Region, of surface: Surface, over scenery: Surface?, rowStep: Int, weight: Int
    ) {
        for y in stride(from: area.rows.lowerBound, to: area.rows.upperBound, by: rowStep) {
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
