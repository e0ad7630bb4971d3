/// One set of colours for a whole GIF: close steps where areas are smooth, and wide ones along edges.
///
/// The fewer the colours, the better the frames compress, so it takes no more than the content needs.
struct Palette {
    /// How far from its true colour an edge pixel may be, in levels of 255.
    static let edgeTolerance = 18

    private(set) var colors: [Pixel] = []

    init(_ census: ColorCensus, limit: Int) {
        func ranked(_ counts: [Pixel: Int]) -> [(key: Pixel, value: Int)] {
            Array(counts.sorted { ($1.value, $0.key.bits) < ($0.value, $1.key.bits) }.prefix(20_000))
        }
        let (smooth, edges) = (ranked(census.smooth), ranked(census.edges))
        // A colour that is rare even in smooth areas is the faint rim of an edge.
        let common = max(smooth.reduce(0) { $0 + $1.value } / 4000, 4)
        var coarseness = 1.0
        repeat {
            colors = []
            let (fine, wide) = (
                Int(coarseness * 1.2 - 1), Int(Double(Self.edgeTolerance) * coarseness.squareRoot())
            )
            for (color, count) in smooth where count >= common {
                add(color, unlessWithin: fine, limit: limit)
            }
            for (color, _) in smooth + edges { add(color, unlessWithin: wide, limit: limit) }
            coarseness *= 1.5
        } while colors.count > limit
    }

    private mutating func add(_ color: Pixel, unlessWithin tolerance: Int, limit: Int) {
        if colors.count <= limit, !colors.contains(where: { $0.distance(to: color) <= tolerance }) {
            colors.append(color)
        }
    }

    /// The two colours nearest to one.
    struct Match {
        var color = Pixel.clear
        var best: UInt8 = 0
        var second: UInt8 = 0
        /// How far the colour lies from the best toward the second, in sixteenths.
        var lean: UInt8 = 0
        /// Whether the second is near enough to stand in for it on an edge.
        var isSecondNear = false
    }

    func match(for color: Pixel) -> Match {
        func difference(_ a: Pixel, _ b: Pixel) -> (Int, Int, Int) {
            (a.red - b.red, a.green - b.green, a.blue - b.blue)
        }
        func dot(_ a: (Int, Int, Int), _ b: (Int, Int, Int)) -> Int {
            3 * a.0 * b.0 + 4 * a.1 * b.1 + 2 * a.2 * b.2
        }
        var (best, second) = ((index: 0, error: Int.max), (index: 0, error: Int.max))
        for index in colors.indices {
            let gap = difference(color, colors[index])
            let error = dot(gap, gap)
            if error < best.error {
                (best, second) = ((index, error), best)
            } else if error < second.error {
                second = (index, error)
            }
        }
        let span = difference(colors[second.index], colors[best.index])
        let lean = 16 * dot(difference(color, colors[best.index]), span) / max(dot(span, span), 1)
        return Match(
            color: color, best: UInt8(best.index), second: UInt8(second.index),
            lean: color.distance(to: colors[best.index]) > 1 ? UInt8(clamping: lean) : 0,
            isSecondNear: best.error > 0 && color.distance(to: colors[second.index]) <= Self.edgeTolerance + 6
        )
    }
}
