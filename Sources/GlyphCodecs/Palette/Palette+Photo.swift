import GlyphPixels
import GlyphSupport

extension Palette {
    /// The share of a pixel's error that goes to its right, and to the row below. Some is dropped, or errors would pile
    /// up where the palette has no colour to make up for them.
    private static let shareOfError: Float = 0.45

    init(photo tallies: [ColorCensus.Tally], quality: Quality) {
        let limit = Int(Double(Self.mostColors) / max(quality.coarseness, 1))
        self.init(colors: PhotoQuantizer(tallies).colors(limit: limit))
        standInTolerance = Tolerances.film(quality)[0].forStandIns
        photoTolerance = Int(2 * quality.coarseness)
    }

    /// An index for each pixel of a photo. Neighbours make up for each other's errors, so that it has no bands.
    func diffusedIndices(of photo: Surface) -> [UInt8] {
        let width = photo.region.columns.count
        var indices = [UInt8](repeating: transparent, count: photo.region.area)
        var errorsFromAbove = [Shade](repeating: .zero, count: width)
        photo.readRows(in: photo.region) { y, row in
            let start = photo.region.index(photo.region.columns.lowerBound, y)
            var carry = Shade.zero
            for x in 0..<width where row[x] != .clear {
                let aim = Shade(row[x]) + carry + errorsFromAbove[x]
                let index = finder.nearest(to: aim)
                indices[start + x] = index
                carry = (aim - finder.shades[Int(index)]) * Self.shareOfError
                errorsFromAbove[x] = carry
            }
        }
        return indices
    }
}

/// Chooses the palette of a scene with a photo: flat colours exactly, and the rest as the averages of groups of similar colours.
private struct PhotoQuantizer {
    private typealias Sample = ShadeSample

    /// Some samples, which one colour of the palette is to stand for.
    private struct Group {
        let samples: [Sample]
        let mean: Shade
        /// The weighted sum of squared distances from the mean, along each channel.
        let spread: Shade

        init(_ samples: [Sample]) {
            let weight = samples.reduce(0) { $0 + $1.weight }
            let mean = samples.reduce(Shade.zero) { $0 + $1.shade * ($1.weight / weight) }
            self.samples = samples
            self.mean = mean
            spread = samples.reduce(.zero) { $0 + ($1.shade - mean) * ($1.shade - mean) * $1.weight }
        }

        /// Cut at the mean, across the channel along which the group is widest; `nil` if all lie on one side.
        var halves: [Group]? {
            let channel = (0..<4).max { spread[$0] < spread[$1] } ?? 0
            let lower = samples.filter { $0.shade[channel] <= mean[channel] }
            let upper = samples.filter { $0.shade[channel] > mean[channel] }
            return lower.isEmpty || upper.isEmpty ? nil : [Group(lower), Group(upper)]
        }
    }

    /// A wrong colour shows less on an edge, so an edge pixel counts for this share of a smooth one.
    private static let weightOfEdges: Float = 0.25
    /// A colour that covers at least this share of the pixels may be that of a text, a logo or a button.
    private static let leastFlatShare = 0.002
    private static let mostFlatColors = 16
    /// The passes of k-means.
    private static let refinementCount = 3

    private let flatColors: [Pixel]
    private let samples: [Sample]

    init(_ tallies: [ColorCensus.Tally]) {
        let total = tallies.reduce(0) { $0 + $1.smooth + $1.edges }
        let common = tallies.filter { Double($0.smooth) >= Double(total) * Self.leastFlatShare }
        flatColors = common.filter { Self.standsOut($0, among: tallies) }.sorted { $0.smooth > $1.smooth }
            .prefix(Self.mostFlatColors).map(\.color)
        samples = tallies.map {
            Sample(shade: Shade($0.color), weight: Float($0.smooth) + Float($0.edges) * Self.weightOfEdges)
        }
    }

    /// Whether a colour makes up three quarters of the smooth pixels of nearly that colour. That rules out a gradient.
    private static func standsOut(_ tally: ColorCensus.Tally, among all: [ColorCensus.Tally]) -> Bool {
        let near = all.reduce(0) { $0 + ($1.color.distance(to: tally.color) <= 2 ? $1.smooth : 0) }
        return 4 * tally.smooth >= 3 * near
    }

    /// Flat colours are kept exactly, and take at most a quarter of the palette.
    func colors(limit: Int) -> [Pixel] {
        guard !samples.isEmpty else { return [] }
        let fixed = flatColors.prefix(limit / 4).map(Shade.init)
        var shades = groups(limit: limit - fixed.count).map(\.mean)
        for _ in 0..<Self.refinementCount { shades = shades.drawn(toward: samples, beside: fixed) }
        return (fixed + shades).map(\.pixel).uniqued { $0 }
    }

    /// Splits the group with the most error, again and again.
    private func groups(limit: Int) -> [Group] {
        var splittable = [Group(samples)]
        var unsplittable: [Group] = []
        while splittable.count + unsplittable.count < limit,
            let widest = splittable.indices.max(by: {
                splittable[$0].spread.sum() < splittable[$1].spread.sum()
            })
        {
            let group = splittable.remove(at: widest)
            if let halves = group.halves { splittable += halves } else { unsplittable.append(group) }
        }
        return unsplittable + splittable
    }
}
