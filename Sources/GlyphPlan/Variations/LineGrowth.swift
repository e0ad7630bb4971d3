import GlyphMotion
import GlyphScene
import GlyphSupport

/// How far the clusters of one line move, as some of them grow wider or narrower along their font's axes.
struct LineGrowth {
    /// What stands side by side on a line: one cluster, or the alternatives of a swap.
    struct Slot {
        /// Each from left to right.
        let alternatives: [[Int]]
        /// For each alternative; see ``RowMotion/presences``.
        var presences: [Timeline?] = [nil]
    }

    let table: Tabulation
    /// For each cluster and each instant, how far its left edge has moved, and its right edge, in px.
    private(set) var leftShifts: [Int: [Double]] = [:]
    private(set) var rightShifts: [Int: [Double]] = [:]

    /// - Parameters:
    ///   - slots: From left to right.
    ///   - variations: For each cluster of the text. Some on this line must have one.
    ///   - growth: How much wider a cluster is at a place on the axes, in px.
    init(
        _ slots: [Slot], alignment: Double, variations: [Timeline?], period: Double,
        growth: (_ cluster: Int, _ place: Vector) -> Double
    ) throws(Diagnostic) {
        let timelines = slots.flatMap { slot in
            slot.alternatives.joined().map { variations[$0] } + slot.presences
        }
        let table = try Tabulation(timelines.compactMap { $0 }, period: period)
        self.table = table
        var pen = [Double](repeating: 0, count: table.instantCount)
        for slot in slots {
            let start = pen
            for (index, clusters) in slot.alternatives.enumerated() {
                var own = start
                for cluster in clusters {
                    leftShifts[cluster] = own
                    if let variation = variations[cluster] {
                        own = zip(own, table.values(of: variation)).map { $0 + growth(cluster, $1) }
                    }
                    rightShifts[cluster] = own
                }
                // What follows a swap makes room only for the alternative that shows.
                let shares = slot.presences[index].map { table.values(of: $0).map(\.x) }
                guard shares != nil || index == 0 else { continue }
                for instant in pen.indices {
                    pen[instant] += (own[instant] - start[instant]) * (shares?[instant] ?? 1)
                }
            }
        }
        func aligned(_ shifts: [Double]) -> [Double] { zip(shifts, pen).map { $0 - $1 * alignment } }
        leftShifts = leftShifts.mapValues(aligned)
        rightShifts = rightShifts.mapValues(aligned)
    }
}
