import GlyphGraphics
import GlyphSupport

/// A text in which some words may have alternatives, set so that any choice of them can be shown.
///
/// Each set of alternatives is a swap. A swap moves the other clusters sideways only, and the shifts of several add up.
package struct SentenceLayout: Sendable {
    package struct Swap: Sendable {
        /// The clusters of each alternative. They follow each other, and are on one line.
        package let alternatives: [Range<Int>]
        /// For each alternative and each cluster, how far that is shifted to the right while the alternative shows.
        package let shifts: [[Double]]

        /// The clusters of all the alternatives.
        package var clusters: Range<Int> {
            alternatives[0].lowerBound..<alternatives[alternatives.count - 1].upperBound
        }
    }

    /// Every cluster, those of all alternatives too. Each is placed as if all other swaps showed their first.
    package private(set) var whole: TextLayout
    /// In reading order.
    package let swaps: [Swap]

    package init(_ whole: TextLayout, swaps: [Swap] = []) {
        self.whole = whole
        self.swaps = swaps
    }

    /// The same sentence, aligned in a wider block.
    package func widened(to width: Double) -> SentenceLayout {
        SentenceLayout(whole.widened(to: width), swaps: swaps)
    }

    /// The choice that shows the first alternative of each swap.
    package var firstChoice: [Int] { swaps.map { _ in 0 } }

    /// How far a cluster is from its place in ``whole``.
    ///
    /// - Parameter choice: The alternative that each swap shows.
    package func shift(of cluster: Int, showing choice: [Int]) -> Double {
        zip(swaps, choice).reduce(0) { sum, shown in sum + shown.0.shifts[shown.1][cluster] }
    }

    /// The clusters in a range that can be seen, when each swap shows the alternative in `choice`.
    package func clusters(in range: Range<Int>, showing choice: [Int]) -> [Int] {
        var shown: [Int] = []
        var next = range.lowerBound
        for (swap, alternative) in zip(swaps, choice) where swap.clusters.overlaps(range) {
            shown += next..<max(next, swap.clusters.lowerBound)
            shown += swap.alternatives[alternative].clamped(to: range)
            next = min(swap.clusters.upperBound, range.upperBound)
        }
        return shown + (next..<range.upperBound)
    }

    /// A layout of only some clusters, each where it stands under a choice of alternatives.
    package func excerpt(of indices: [Int], showing choice: [Int]) -> TextLayout {
        if swaps.isEmpty, indices.count == whole.clusters.count { return whole }
        let clusters = indices.map { index in
            var cluster = whole.clusters[index]
            cluster.move(by: Point(shift(of: index, showing: choice), 0))
            return cluster
        }
        return TextLayout(excerpt: clusters, of: whole)
    }
}
