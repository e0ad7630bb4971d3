import GlyphPixels

/// One set of colours for a whole picture or film: close steps where areas are smooth, and wide ones along edges.
///
/// The fewer the colours, the better the frames compress, so it takes no more than the content needs.
struct Palette {
    /// One more index is kept for clear pixels.
    static let mostColors = 255

    /// How far off a colour of a gradient may be that covers few pixels.
    private static let gradientTolerance = 2
    /// A colour is rare if fewer than one in this many smooth pixels have it.
    private static let rarity = 4000
    /// A colour is that of some ink if at least one in this many pixels on edges have it.
    private static let rarityOfInk = 25
    /// With a wider tolerance on edges than this, they look rough, and a soft shadow has rings.
    private static let widestCloseEdges = 22
    /// Rarer colours of a census are passed over, to bound the time.
    private static let candidateLimit = 20_000

    let colors: [Pixel]
    let finder: ShadeFinder
    /// The index of the colour that covers the most.
    private(set) var commonest = 0
    /// Whether there was room for colours so close to the true ones that no band or rough edge shows.
    private(set) var isClose = false
    /// How far a colour of the census may be from the nearest of these.
    private var wideTolerance = Int(Tolerances.usualOnEdges)
    /// How far off a colour may be, to stand in for the nearest on an edge.
    var standInTolerance = 0
    /// A colour of the background that is further off than this is dithered.
    private var ditherThreshold = 1
    /// Whether a pixel may have any colour but its nearest, for dither or to pack better.
    var hasSecondChoices = true
    /// Set for the palette of a photo: how far off a stand-in may be where no detail hides it.
    var photoTolerance: Int?

    /// How many levels further off than the second nearest colour a stand-in may be. So where a palette has close
    /// colours, the stand-in is close too.
    private var extraLeeway: Int { standInTolerance / 5 }

    /// The index after the last colour.
    var transparent: UInt8 { UInt8(colors.count) }

    init(colors: [Pixel]) {
        // A picture that is all clear must have a palette too.
        self.colors = colors.isEmpty ? [.white] : colors
        finder = ShadeFinder(self.colors.map(Shade.init))
    }

    /// - Parameter attempts: The first of them is taken that the colours are few enough for.
    init(_ tallies: [ColorCensus.Tally], within attempts: [Tolerances]) {
        let smooth = Self.commonestFirst(tallies, by: \.smooth)
        let all = Self.commonestFirst(tallies) { $0.smooth + $0.edges }
        let leastCommonCount = max(smooth.reduce(0) { $0 + $1.smooth } / Self.rarity, 4)
        // Small text is nearly all edge, and its own colour is the one that many of those pixels have.
        let edgeCount = tallies.reduce(0) { $0 + $1.edges }
        let inks = all.filter { $0.edges * Self.rarityOfInk >= max(edgeCount, 1) }
        func choose(within tolerances: Tolerances) -> [Pixel]? {
            var chosen = ColorList()
            func add(_ tallies: some Sequence<ColorCensus.Tally>, unlessWithin tolerance: Int) {
                for tally in tallies where chosen.colors.count <= tolerances.colorLimit {
                    if !chosen.hasColor(within: tolerance, of: tally.color) { chosen.append(tally.color) }
                }
            }
            add(smooth.prefix { $0.smooth >= leastCommonCount }, unlessWithin: tolerances.whereSmooth)
            add(inks, unlessWithin: tolerances.whereSmooth)
            // A rare colour of a broad area is part of a gradient or a glow, in which a wide step is a seam or a ring.
            add(
                smooth.lazy.filter(\.isBroad),
                unlessWithin: max(tolerances.whereSmooth, Self.gradientTolerance))
            // Colours that are further apart go first, which spaces them more evenly.
            add(all, unlessWithin: tolerances.onEdges * 4 / 3)
            add(all, unlessWithin: tolerances.onEdges)
            return chosen.colors.count <= tolerances.colorLimit ? chosen.colors : nil
        }
        var chosen: [Pixel] = []
        var met = attempts[0]
        for tolerances in attempts {
            guard let colors = choose(within: tolerances) else { continue }
            (chosen, met) = (colors, tolerances)
            break
        }

        // From dark to light, as ``FrameDiffer`` assumes that neighbouring indices are neighbouring shades.
        func lightness(_ color: Pixel) -> Int {
            color.red + color.green + color.blue + 3 * (255 - color.alpha)
        }
        self = Palette(colors: chosen.sorted { lightness($0) < lightness($1) })
        commonest = colors.firstIndex { $0 == chosen.first } ?? 0
        wideTolerance = met.onEdges
        isClose = met.onEdges <= Self.widestCloseEdges
        standInTolerance = attempts[0].forStandIns
        ditherThreshold = max(attempts[0].whereSmooth, 1)
    }

    private static func commonestFirst(_ tallies: [ColorCensus.Tally], by count: (ColorCensus.Tally) -> Int)
        -> [ColorCensus.Tally]
    {
        // Whole numbers are sorted several times as fast as tallies. Each has a count above the index of its tally.
        let indexBits = 25
        var keys: [Int] = []
        for (index, tally) in tallies.enumerated() where count(tally) > 0 {
            keys.append(-min(count(tally), 1 << 37) << indexBits | index)
        }
        keys.sort()
        return keys.prefix(candidateLimit).map { tallies[$0 & (1 << indexBits - 1)] }
    }

    /// The two colours that are nearest to `color`, by their indices.
    struct Match {
        var color = Pixel.clear
        var best: UInt8 = 0
        var second: UInt8 = 0
        /// How far the colour lies from the best toward the second, in sixteenths.
        var ditherLevel: UInt8 = 0
        /// On an edge, any colour within this many levels may stand in for the best.
        var leeway: UInt8 = 0
        /// Whether the second is within the leeway.
        var isSecondNear = false
        /// Whether even the best is so far off that the census cannot have met this colour, or any like it.
        var isMissing = false
    }

    func match(for color: Pixel) -> Match {
        guard color != .clear else { return Match(best: transparent, second: transparent) }
        guard hasSecondChoices else {
            let nearest = finder.nearest(to: Shade(color))
            return Match(color: color, best: nearest, second: nearest)
        }
        let (best, second) = finder.nearestTwo(to: Shade(color))
        let bestColor = colors[Int(best)]
        let secondColor = colors[Int(second)]
        let span = ColorOffset(from: bestColor, to: secondColor)
        let sixteenths = 16 * ColorOffset(from: bestColor, to: color).dot(span) / max(span.dot(span), 1)

        let isWorthDithering = color.gap(to: bestColor) > ditherThreshold && color.alpha == secondColor.alpha
        let secondGap = color.gap(to: secondColor)
        return Match(
            color: color, best: best, second: second,
            ditherLevel: isWorthDithering ? UInt8(clamping: sixteenths) : 0,
            leeway: UInt8(clamping: min(secondGap + extraLeeway, standInTolerance)),
            isSecondNear: secondGap <= standInTolerance,
            // A colour that is only a little past the tolerance is not worth making the film again.
            isMissing: color.gap(to: bestColor) > max(2 * wideTolerance, standInTolerance))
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

    func dot(_ other: ColorOffset) -> Int {
        3 * red * other.red + 4 * green * other.green + 2 * blue * other.blue
    }
}
