import GlyphPixels
import GlyphSupport

/// Chooses the palette of a scene with a photo: flat colours exactly, and the rest as the averages of groups of similar colours.
struct PhotoQuantizer {
    private struct Sample {
        let shade: Shade
        let weight: Float
    }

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
            let channel = (0..<3).max { spread[$0] < spread[$1] } ?? 0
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
    /// The passes of k-means, in which each colour moves to the mean of the samples that are nearest to it.
    private static let refinementCount = 3

    private let flatColors: [Pixel]
    private let samples: [Sample]

    init(_ census: ColorCensus) {
        let total = census.smooth.values.reduce(0, +) + census.edges.values.reduce(0, +)
        // Sorted, so that the result does not depend on the order of a dictionary.
        let smooth = census.smooth.sorted { $0.key.bits < $1.key.bits }
        let edges = census.edges.sorted { $0.key.bits < $1.key.bits }
        let common = smooth.filter { Double($0.value) >= Double(total) * Self.leastFlatShare }
        flatColors = common.filter { Self.standsOut($0.key, in: census) }.sorted { $0.value > $1.value }
            .prefix(Self.mostFlatColors).map(\.key)
        samples =
            smooth.map { Sample(shade: Shade($0.key), weight: Float($0.value)) }
            + edges.map { Sample(shade: Shade($0.key), weight: Float($0.value) * Self.weightOfEdges) }
    }

    /// Whether a colour makes up three quarters of the smooth pixels of nearly that colour. That rules out a gradient.
    private static func standsOut(_ color: Pixel, in census: ColorCensus) -> Bool {
        let near = census.smooth.filter { $0.key.distance(to: color) <= 2 }.values.reduce(0, +)
        return 4 * census.smooth[color, default: 0] >= 3 * near
    }

    /// Flat colours are kept exactly, and take at most a quarter of the palette.
    func colors(limit: Int) -> [Pixel] {
        guard !samples.isEmpty else { return [] }
        let fixed = flatColors.prefix(limit / 4).map(Shade.init)
        var shades = groups(limit: limit - fixed.count).map(\.mean)
        for _ in 0..<Self.refinementCount { shades = refined(shades, beside: fixed) }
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

    private func refined(_ shades: [Shade], beside fixed: [Shade]) -> [Shade] {
        let finder = ShadeFinder(shades + fixed)
        var sums = [Shade](repeating: .zero, count: finder.shades.count)
        var weights = [Float](repeating: 0, count: finder.shades.count)
        for sample in samples {
            let index = Int(finder.nearest(to: sample.shade))
            sums[index] += sample.shade * sample.weight
            weights[index] += sample.weight
        }
        return shades.indices.map { weights[$0] > 0 ? sums[$0] / weights[$0] : shades[$0] }
    }
}
