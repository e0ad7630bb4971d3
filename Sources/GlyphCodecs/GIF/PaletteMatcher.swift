import GlyphPixels
import GlyphSupport

/// Finds the palette's colours for the pixels of a frame. Several threads may use it at once.
struct PaletteMatcher: Sendable {
    /// A 4 by 4 Bayer matrix. It is fixed to the frame, so a dithered background cannot crawl.
    private static let ditherThresholds: [SIMD4<UInt8>] = [
        [0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5],
    ]

    let palette: Palette
    let backdrop: Surface
    /// Those that no thread is using. Each frame has much the same colours as the last.
    private let idleCaches = Locked<[MatchCache]>([])

    /// - Parameter surface: It reaches a pixel beyond `area`, where the frame does, so that edges can be told.
    func choices(for area: Region, of surface: Surface) -> ChoiceGrid {
        var cache = idleCaches.withLock { $0.popLast() } ?? MatchCache(palette)
        defer { idleCaches.withLock { $0.append(cache) } }
        return ChoiceGrid(area) { choices in
            for y in area.rows { addChoices(inRow: y, of: area, from: surface, to: &choices, cache: &cache) }
        }
    }

    private func addChoices(
        inRow y: Int, of area: Region, from surface: Surface, to choices: inout ChoiceGrid.Writer,
        cache: inout MatchCache
    ) {
        let thresholds = Self.ditherThresholds[y & 3]
        var x = area.columns.lowerBound
        while x < area.columns.upperBound {
            let place = surface.region.index(x, y)
            let color = surface.pixels[place]
            let match = cache.match(for: color)
            // Only the backdrop is dithered, as it alone stays still.
            let isDithered = color == backdrop[x, y] && match.ditherLevel > thresholds[x & 3]
            let best = isDithered ? match.second : match.best
            if match.nearness == .neither { choices.lacksAColor = true }
            let allowsSecond = match.nearness == .both && surface.isBlended(at: place)
            // Most of a frame is long runs of one colour, whose pixels share their choices.
            let isPlain = match.ditherLevel == 0 && !allowsSecond
            let length = isPlain ? surface.lengthOfRun(at: place, atMost: area.columns.upperBound - x) : 1
            choices.add(best: best, second: allowsSecond ? match.second : best, count: length)
            x += length
        }
    }
}

/// Remembers the matches of recent colours.
struct MatchCache {
    /// The bits in an index into `matches`.
    private static let indexBits = 14

    private let palette: Palette
    private var matches: [Palette.Match]

    init(_ palette: Palette) {
        self.palette = palette
        matches = Array(repeating: palette.match(for: .clear), count: 1 << Self.indexBits)
    }

    mutating func match(for color: Pixel) -> Palette.Match {
        // Fibonacci hashing: the top bits of a product with 2³² divided by the golden ratio.
        let slot = Int((color.bits &* 0x9E37_79B1) >> (32 - Self.indexBits))
        if matches[slot].color != color { matches[slot] = palette.match(for: color) }
        return matches[slot]
    }
}
