import GlyphSupport

/// Makes one ``SentenceLayout`` of the ways in which a sentence has been set.
struct SwapMerger {
    /// The sentence with one alternative of one swap, and the first of every other.
    struct Setting {
        var layout: TextLayout
        /// The spans of that alternative.
        let spans: Range<Int>
        /// One for each cluster, by which it is known in another setting.
        let places: [SentenceSetter.Place]

        var ownClusters: Range<Int> { layout.clusters(inSpans: spans) }
    }

    /// For each swap, one for each of its alternatives, all on the same baselines and in a block of one width.
    private let settings: [[Setting]]

    /// Shifts are rounded to this many decimal places, so that clusters which move together have equal ones.
    private static let shiftPlaces = 3

    init(_ settings: [[Setting]]) {
        let baselines = Self.baselines(fitting: settings.joined().map(\.layout))
        let width = Self.width(fitting: settings)
        self.settings = settings.map { alternatives in
            alternatives.map { setting in
                var aligned = setting
                aligned.layout = setting.layout.restacked(on: baselines).widened(to: width)
                return aligned
            }
        }
    }

    var layout: SentenceLayout {
        let first = settings[0][0].layout
        var clusters: [Cluster] = []
        // For each cluster, the one of the first setting that it moves with.
        var leaders: [Int] = []
        var alternativesBySwap: [[Range<Int>]] = []
        var next = 0
        func copyClusters(upTo end: Int) {
            clusters += first.clusters[next..<end]
            leaders += next..<end
        }
        for alternatives in settings {
            let slot = alternatives[0].ownClusters
            copyClusters(upTo: slot.lowerBound)
            var ranges: [Range<Int>] = []
            for setting in alternatives {
                let own = setting.layout.clusters[setting.ownClusters]
                ranges.append(clusters.count..<clusters.count + own.count)
                clusters += own
                leaders += repeatElement(slot.lowerBound, count: own.count)
            }
            alternativesBySwap.append(ranges)
            next = slot.upperBound
        }
        copyClusters(upTo: first.clusters.count)

        let swaps = zip(settings, alternativesBySwap).map { alternatives, ranges in
            let shiftsOfAll = alternatives.map { setting in
                let shiftsOfLeaders = shifts(from: alternatives[0], to: setting)
                return leaders.map { shiftsOfLeaders[$0] }
            }
            return SentenceLayout.Swap(alternatives: ranges, shifts: shiftsOfAll)
        }
        return SentenceLayout(first.replacingClusters(with: clusters), swaps: swaps)
    }

    /// How far each cluster of the first setting is moved in another. One that is not in both stays.
    private func shifts(from first: Setting, to other: Setting) -> [Double] {
        let indicesByPlace = Dictionary(zip(other.places, other.places.indices)) { earlier, _ in earlier }
        return zip(first.layout.clusters, first.places).map { cluster, place in
            guard let index = indicesByPlace[place] else { return 0 }
            return (other.layout.clusters[index].penPosition - cluster.penPosition)
                .rounded(places: Self.shiftPlaces)
        }
    }

    /// Baselines that leave each line as much room as it needs in any of the layouts.
    private static func baselines(fitting layouts: [TextLayout]) -> [Double] {
        var baselines = [0.0]
        for line in layouts[0].lines.indices.dropFirst() {
            let gaps = layouts.filter { line < $0.lines.count }.map { layout in
                layout.lines[line].baseline - layout.lines[line - 1].baseline
            }
            baselines.append(baselines[line - 1] + (gaps.max() ?? 0))
        }
        return baselines
    }

    /// The width of the widest line, when each swap shows its widest alternative.
    private static func width(fitting settings: [[Setting]]) -> Double {
        var widths = settings[0][0].layout.lines.map(\.box.width)
        for alternatives in settings {
            let first = alternatives[0]
            let line = first.layout.clusters[first.ownClusters.lowerBound].line
            let widest = alternatives.map { $0.layout.lines[line].box.width }.max() ?? 0
            widths[line] += widest - first.layout.lines[line].box.width
        }
        return widths.max() ?? 0
    }
}

extension Cluster {
    /// Where the cluster is drawn from. Kerning may change its box and leave this as it is.
    fileprivate var penPosition: Double { glyphs.first?.origin.x ?? box.minX }
}
