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
