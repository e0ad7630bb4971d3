import GlyphPixels

/// Pixels as a format with no loss of its own is given them.
enum StoredPicture: Sendable {
    case full(Surface)
    case indexed([UInt8], in: Region, colors: [Pixel])

    /// At the usual quality a palette is used only if it gives this many decibels, at which its errors do not show.
    private static let leastDecibels = 45.0
    /// No palette reaches that for a picture with more colours than this.
    private static let mostColorsWorthTrying = 50_000

    /// A photo loses much to a palette, so down to this quality it only gets fewer levels in each channel.
    private static let leastQualityOfFullPhoto = Quality(75)

    var region: Region {
        switch self {
        case .full(let surface): surface.region
        case .indexed(_, let region, _): region
        }
    }

    /// A still picture, in the colours of a palette if that loses nothing, or no more than the quality allows.
    init(_ surface: Surface, quality: Quality, hasPhotos: Bool) {
        self = .full(surface)
        let isRough = quality < .usual
        if hasPhotos, quality >= Self.leastQualityOfFullPhoto {
            if isRough {
                self = .full(surface.withLevels(inStepsOf: 1 + (Quality.usual.level - quality.level) / 3))
            }
            return
        }
        let tallies = ColorCensus(scenery: surface, rows: hasPhotos ? .sparse : .all, weight: 1).tallies
        var palette: Palette
        if hasPhotos {
            palette = Palette(photo: tallies, quality: quality)
        } else if !isRough, tallies.count <= Palette.mostColors {
            palette = Palette(colors: tallies.map(\.color))
        } else {
            guard isRough || quality < .highest && tallies.count <= Self.mostColorsWorthTrying else {
                return
            }
            palette = Palette(tallies, within: Tolerances.still(quality))
            guard isRough || palette.isClose else { return }
        }
        palette.hasSecondChoices = false
        let matcher = PaletteMatcher(palette: palette, scenery: surface)
        guard isRough || matcher.decibels(for: tallies) >= Self.leastDecibels else { return }

        var grid = ChoiceGrid(surface.region, filledWith: palette.transparent)
        matcher.update(&grid, in: surface.region.stretches, of: surface, shown: nil)
        self = .indexed(
            grid.best, in: surface.region, colors: palette.colors + (surface.isOpaque ? [] : [.clear]))
    }
}

extension Surface {
    /// Only opaque pixels are changed.
    fileprivate func withLevels(inStepsOf step: Double) -> Surface {
        let stepCount = (255 / step).rounded()
        let levels = (0...255).map {
            UInt32((Double($0) / 255 * stepCount).rounded() / stepCount * 255 + 0.5)
        }
        var rough = self
        rough.pixels = pixels.map { pixel in
            guard pixel.alpha == 255 else { return pixel }
            return Pixel(
                bits: levels[pixel.red] | levels[pixel.green] << 8 | levels[pixel.blue] << 16 | 0xFF00_0000)
        }
        return rough
    }
}
