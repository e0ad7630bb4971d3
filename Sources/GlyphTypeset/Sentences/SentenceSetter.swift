import GlyphSupport

/// Sets a sentence once for each alternative of its swaps, with the same line breaks, and merges the results.
package struct SentenceSetter {
    /// A place in the text that stays the same whichever alternatives show.
    struct Place: Hashable {
        let span: Int
        /// In scalars, from the span's start.
        let offset: Int
    }

    /// The sentence with one alternative of each swap. The spans of the others are empty, so spans keep their indices.
    private struct Variant {
        let spans: [TextSpan]
        /// The scalar at which each span starts, and last the end of the text.
        let starts: [Int]

        func place(of cluster: Cluster) -> Place {
            Place(span: cluster.span, offset: cluster.source.lowerBound - starts[cluster.span])
        }

        func scalars(inSpans range: Range<Int>) -> Range<Int> {
            starts[range.lowerBound]..<starts[range.upperBound]
        }
    }

    private let engine: TextLayoutEngine
    private let spans: [TextSpan]
    private let swaps: [[Range<Int>]]
    private let features: [String]
    private let findsWords: Bool

    /// - Parameters:
    ///   - spans: The whole text, with all alternatives one after another.
    ///   - swaps: For each swap in reading order, the spans of each alternative. None may have a line break.
    package init(
        _ spans: [TextSpan], swaps: [[Range<Int>]], engine: TextLayoutEngine, features: [String] = [],
        findsWords: Bool = false
    ) {
        self.engine = engine
        self.spans = spans
        self.swaps = swaps
        self.features = features
        self.findsWords = findsWords
    }

    package func layout() throws(Diagnostic) -> SentenceLayout {
        guard !swaps.isEmpty else {
            return SentenceLayout(try engine.layout(spans, features: features, findsWords: findsWords))
        }
        let breaks = engine.wraps ? try lineStarts() : []
        let first = variant(showing: swaps.map { _ in 0 })
        let firstLayout = try set(first, breakingAt: breaks)
        var settings: [[SwapMerger.Setting]] = []
        for (swap, alternatives) in swaps.enumerated() {
            settings.append([])
            for (index, spans) in alternatives.enumerated() {
                let variant = index == 0 ? first : variant(showing: index, of: swap)
                let layout = index == 0 ? firstLayout : try set(variant, breakingAt: breaks)
                guard layout.clusters[layout.clusters(inSpans: spans)].contains(where: { $0.hasInk })
                else {
                    throw Diagnostic(
                        "alternative \(index + 1) of a swap has nothing to draw",
                        hint: "give at least one visible character")
                }
                settings[swap].append(
                    SwapMerger.Setting(
                        layout: layout, spans: spans,
                        places: layout.clusters.map { variant.place(of: $0) }))
            }
        }
        return SwapMerger(settings).layout
    }

    /// Where lines start when every swap shows its widest alternative, so that all the others fit too.
    private func lineStarts() throws(Diagnostic) -> [Place] {
        let choice = try swaps.map { alternatives throws(Diagnostic) in
            let widths = try alternatives.map { range throws(Diagnostic) in
                try set(Array(spans[range]), wrapping: .fixed(lineStarts: [])).width
            }
            return widths.indices.max { widths[$0] < widths[$1] } ?? 0
        }
        let widest = variant(showing: choice)
        let shownSpans = zip(swaps, choice).map { alternatives, index in alternatives[index] }
        let layout = try set(widest.spans, wrapping: .balanced(keepingWhole: shownSpans.map(widest.scalars)))
        return zip(layout.clusters, layout.clusters.dropFirst())
            .filter { previous, cluster in previous.line != cluster.line }
            .map { _, cluster in widest.place(of: cluster) }
    }

    private func variant(showing alternative: Int, of swap: Int) -> Variant {
        variant(showing: swaps.indices.map { $0 == swap ? alternative : 0 })
    }

    private func variant(showing choice: [Int]) -> Variant {
        var shown = spans
        for (alternatives, chosen) in zip(swaps, choice) {
            for (index, range) in alternatives.enumerated() where index != chosen {
                for span in range { shown[span] = TextSpan("", font: spans[span].font) }
            }
        }
        var starts = [0]
        for span in shown { starts.append(starts[starts.count - 1] + span.text.unicodeScalars.count) }
        return Variant(spans: shown, starts: starts)
    }

    private func set(_ variant: Variant, breakingAt places: [Place]) throws(Diagnostic) -> TextLayout {
        let offsets = places.map { place in
            // A line that starts with one alternative starts with whichever shows.
            let swap = swaps.first { $0.contains { $0.contains(place.span) } }
            return swap.map { variant.starts[$0[0].lowerBound] } ?? variant.starts[place.span] + place.offset
        }
        return try set(variant.spans, wrapping: .fixed(lineStarts: Set(offsets)))
    }

    private func set(_ spans: [TextSpan], wrapping: Wrapping) throws(Diagnostic) -> TextLayout {
        try engine.layout(spans, features: features, findsWords: findsWords, wrapping: wrapping)
    }
}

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
