import GlyphMotionTree
import GlyphTypeset

/// The clusters of a sentence, sorted into groups that slide as one whichever alternatives show.
struct SlideGroups {
    /// For each cluster, the number of its group; `nil` if it has no ink.
    private var groups: [Int?] = []

    init(_ sentence: SentenceLayout) {
        guard !sentence.swaps.isEmpty else { return }
        var groupsByShifts: [[Double]: Int] = [:]
        for (index, cluster) in sentence.whole.clusters.enumerated() {
            let shifts = sentence.swaps.flatMap { swap in swap.shifts.map { $0[index] } }
            let group = groupsByShifts[shifts] ?? groupsByShifts.count
            groupsByShifts[shifts] = group
            groups.append(cluster.hasInk ? group : nil)
        }
    }

    func firstInked(of clusters: ArraySlice<Int>) -> Int? { clusters.first { groups[$0] != nil } }

    func slideTogether(_ clusters: ArraySlice<Int>) -> Bool {
        Set(clusters.compactMap { groups[$0] }).count <= 1
    }

    /// The longest runs of clusters that start and end with ink, and slide as one.
    var runs: [Range<Int>] {
        var runs: [Range<Int>] = []
        for (index, group) in groups.enumerated() where group != nil {
            if let last = runs.last, groups[last.lowerBound] == group {
                runs[runs.count - 1] = last.lowerBound..<index + 1
            } else {
                runs.append(index..<index + 1)
            }
        }
        return runs
    }
}
