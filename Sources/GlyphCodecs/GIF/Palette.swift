import GlyphPixels

/// One set of colours for a whole GIF: close steps where areas are smooth, and wide ones along edges.
///
/// The fewer the colours, the better the frames compress, so it takes no more than the content needs.
struct Palette {
    /// How far from its true colour an edge pixel may be, in levels of 255.
    static let edgeTolerance = 18

    /// The same, for the second nearest colour of the palette.
    private static let secondChoiceTolerance = edgeTolerance * 3 / 2
    /// The same, for a colour of a gradient that covers few pixels.
    private static let gradientTolerance = 2
    /// With more exact colours than this, a GIF is far larger than with colours one level off, and looks no better.
    private static let mostExactColors = 127
    /// A colour is rare if fewer than one in this many smooth pixels have it.
    private static let rarity = 4000
    /// Rarer colours of a census are passed over, to bound the time.
    private static let candidateLimit = 20_000

    private struct Candidate {
        let color: Pixel
        let count: Int
    }

    private(set) var colors: [Pixel] = []
    /// The index of the colour that covers the most.
    private(set) var commonest = 0
    /// How far a colour of the census may be from the nearest of these.
    private var wideTolerance = edgeTolerance

    /// The index after the last colour.
    var transparent: UInt8 { UInt8(colors.count) }

    init(colors: [Pixel]) {
        // A picture that is all clear must have a palette too.
        self.colors = colors.isEmpty ? [.white] : colors
    }

    init(_ census: ColorCensus, limit: Int) {
        let smooth = Self.commonestFirst(census.smooth)
        let edges = Self.commonestFirst(census.edges)
        let broad = smooth.filter { census.broad.contains($0.color) }
        let smoothPixelCount = smooth.reduce(0) { $0 + $1.count }
        let leastCommonCount = max(smoothPixelCount / Self.rarity, 4)
        func choose(fineTolerance: Int, wideTolerance: Int) -> [Pixel] {
            var chosen: [Pixel] = []
            func add(_ candidate: Candidate, unlessWithin tolerance: Int) {
                // One colour past the limit is enough to show that this try has failed.
                guard chosen.count <= limit else { return }
                let hasNearColor = chosen.contains { $0.distance(to: candidate.color) <= tolerance }
                if !hasNearColor { chosen.append(candidate.color) }
            }
            for candidate in smooth where candidate.count >= leastCommonCount {
                add(candidate, unlessWithin: fineTolerance)
            }
            // A rare colour of a broad area is part of a gradient or a glow, in which a wide step is a seam or a ring.
            for candidate in broad {
                add(candidate, unlessWithin: max(fineTolerance, Self.gradientTolerance))
            }
            for candidate in smooth + edges { add(candidate, unlessWithin: wideTolerance) }
            return chosen
        }
        // At first, smooth areas get exact colours. The tolerances then grow until the colours are few enough.
        var wideTolerance = Self.edgeTolerance
        var chosen = choose(fineTolerance: 0, wideTolerance: wideTolerance)
        var allowedCount = min(limit, Self.mostExactColors)
        var coarseness = 1.0
        while chosen.count > allowedCount {
            wideTolerance = Int(Double(Self.edgeTolerance) * coarseness.squareRoot())
            chosen = choose(fineTolerance: max(Int(coarseness * 1.2 - 1), 1), wideTolerance: wideTolerance)
            allowedCount = limit
            coarseness *= 1.5
        }

        // From dark to light, as ``FrameDiffer`` assumes that neighbouring indices are neighbouring shades.
        self = Palette(colors: chosen.sorted { $0.red + $0.green + $0.blue < $1.red + $1.green + $1.blue })
        commonest = colors.firstIndex { $0 == chosen.first } ?? 0
        self.wideTolerance = wideTolerance
    }

    /// Ties go by colour, so that the order does not depend on the dictionary's.
    private static func commonestFirst(_ counts: [Pixel: Int]) -> [Candidate] {
        var candidates = counts.map { color, count in Candidate(color: color, count: count) }
        candidates.sort { first, second in
            if first.count != second.count { return first.count > second.count }
            return first.color.bits < second.color.bits
        }
        return Array(candidates.prefix(candidateLimit))
    }

    /// The indices of the two colours that are nearest to `color`.
    struct Match {
        var color = Pixel.clear
        var best: UInt8 = 0
        var second: UInt8 = 0
        /// How far the colour lies from the best toward the second, in sixteenths.
        var ditherLevel: UInt8 = 0
        var nearness = Nearness.onlyBest
    }

    /// Which of a match's two colours are near the true one.
    enum Nearness {
        /// The second may stand in for the best on an edge.
        case both
        case onlyBest
        /// The census cannot have met this colour, or any like it.
        case neither
    }

    func match(for color: Pixel) -> Match {
        guard color != .clear else { return Match(best: transparent, second: transparent) }
        var best = (index: 0, error: Int.max)
        var second = best
        for index in colors.indices {
            let error = ColorOffset(from: colors[index], to: color).squaredLength
            if error < best.error {
                second = best
                best = (index, error)
            } else if error < second.error {
                second = (index, error)
            }
        }
        let bestColor = colors[best.index]
        let secondColor = colors[second.index]
        let span = ColorOffset(from: bestColor, to: secondColor)
        let sixteenths = 16 * ColorOffset(from: bestColor, to: color).dot(span) / max(span.squaredLength, 1)

        let isWorthDithering = color.distance(to: bestColor) > 1
        return Match(
            color: color, best: UInt8(best.index), second: UInt8(second.index),
            ditherLevel: isWorthDithering ? UInt8(clamping: sixteenths) : 0,
            nearness: nearness(of: bestColor, and: secondColor, to: color))
    }

    private func nearness(of best: Pixel, and second: Pixel, to color: Pixel) -> Nearness {
        if color.distance(to: second) <= Self.secondChoiceTolerance { return .both }
        // A colour that is only a little past the tolerance is not worth making the GIF again.
        return color.distance(to: best) <= 2 * wideTolerance ? .onlyBest : .neither
    }
}

/// The difference between two colours, measured with the eye's rough weights for the channels.
private struct ColorOffset {
    let red, green, blue: Int

    init(from start: Pixel, to end: Pixel) {
        red = end.red - start.red
        green = end.green - start.green
        blue = end.blue - start.blue
    }

    var squaredLength: Int { dot(self) }

    func dot(_ other: ColorOffset) -> Int {
        3 * red * other.red + 4 * green * other.green + 2 * blue * other.blue
    }
}
