import GlyphGraphics
import GlyphMotion
import GlyphMotionTree
import GlyphScene
import GlyphSupport
import GlyphTypeset

extension RowMotion {
    /// Less than this many px is no move.
    fileprivate static let leastShift = 0.02

    /// Moves letters and bars apart as far as the letters between them grow.
    ///
    /// - Parameter varied: The clusters that change their shape.
    mutating func makeRoom(
        for varied: [ClusterIndex: MasterSetter.Varied], in sentences: [SentenceLayout], period: Double
    ) throws(Diagnostic) {
        var room = Phase(role: .makingRoom, units: [])
        for (text, layout) in sentences.map(\.whole).enumerated() {
            let timelines = layout.clusters.indices.map { varied[ClusterIndex($0, inText: text)]?.timeline }
            for (line, clusters) in layout.clusters.runs(by: \.line) {
                guard clusters.indices.contains(where: { timelines[$0] != nil }) else {
                    continue
                }
                let lineGrowth = try LineGrowth(
                    slots(of: clusters.indices, in: layout, swaps: sentences[text].swaps),
                    alignment: layout.lines[line].alignment, variations: timelines,
                    period: period
                ) { varied[ClusterIndex($0, inText: text)]?.growth(at: $1.components) ?? 0 }
                room.units += Self.units(moving: clusters, of: text, by: lineGrowth)
                for index in props.indices { follow(lineGrowth, ofText: text, in: layout, withProp: index) }
            }
        }
        widenWindows(toHold: varied)
        // Larger units turn and scale with their letters' moves within them. A window must move with its letters.
        let index = phases.firstIndex { $0.hasWindows || $0.units.allSatisfy { $0.clusters.count == 1 } }
        if !room.units.isEmpty { phases.insert(room, at: index ?? phases.count) }
    }

    private func slots(of clusters: Range<Int>, in layout: TextLayout, swaps: [SentenceLayout.Swap])
        -> [LineGrowth.Slot]
    {
        func isLeft(_ first: Int, of second: Int) -> Bool {
            layout.clusters[first].box.center.x < layout.clusters[second].box.center.x
        }
        let own = swaps.indices.filter { swaps[$0].clusters.overlaps(clusters) }
        var slots = own.map { swap in
            LineGrowth.Slot(
                alternatives: swaps[swap].alternatives.map { $0.sorted(by: isLeft) },
                presences: presences[swap].map(\.?.timeline))
        }
        for cluster in clusters where !own.contains(where: { swaps[$0].clusters.contains(cluster) }) {
            slots.append(LineGrowth.Slot(alternatives: [[cluster]]))
        }
        return slots.sorted { isLeft($0.alternatives[0][0], of: $1.alternatives[0][0]) }
    }

    /// Neighbours that move alike are one unit.
    private static func units(moving clusters: ArraySlice<Cluster>, of text: Int, by growth: LineGrowth)
        -> [UnitMotion]
    {
        Array(clusters.indices).runs { growth.leftShifts[$0] }.compactMap { shifts, run in
            guard run.contains(where: { clusters[$0].hasInk }),
                let motion = growth.move(by: shifts ?? [])
            else { return nil }
            let first = run[run.startIndex]
            return UnitMotion(text: text, clusters: first..<first + run.count, motion: motion)
        }
    }

    /// A bar moves and stretches with its words, and a swap's caret moves with the swap.
    private mutating func follow(
        _ growth: LineGrowth, ofText text: Int, in layout: TextLayout, withProp index: Int
    ) {
        let prop = props[index]
        if case .caret(_, let owner?) = prop.kind, owner.text == text,
            let move = growth.move(by: growth.leftShifts[owner.index] ?? [])
        {
            props[index].motions.insert(PropMotion(pivot: prop.position, motion: move), at: 0)
        }
        guard case .bar(_, text, let clusters) = prop.kind else { return }
        let ordered = clusters.sorted { layout.clusters[$0].box.minX < layout.clusters[$1].box.minX }
        guard let left = ordered.first.flatMap({ growth.leftShifts[$0] }),
            let right = ordered.last.flatMap({ growth.rightShifts[$0] })
        else { return }
        let growths = zip(right, left).map(-)
        if growths.contains(where: { abs($0) >= Self.leastShift }) {
            let factors = growths.map { Vector(max(1 + $0 / prop.shape.bounds.width, 0), 1) }
            let stretch = Motion(timeline: Timeline([growth.table.channel(.scale, values: factors)]))
            props[index].motions.append(
                PropMotion(pivot: prop.position, motion: stretch, role: .stretching))
        }
        if let move = growth.move(by: left) {
            props[index].motions.insert(PropMotion(pivot: prop.position, motion: move), at: 0)
        }
    }

    private mutating func widenWindows(toHold varied: [ClusterIndex: MasterSetter.Varied]) {
        for phase in phases.indices {
            for (index, unit) in phases[phase].units.enumerated() {
                guard let window = unit.window else { continue }
                phases[phase].units[index].window = unit.clusters.reduce(window) {
                    $0.union(varied[ClusterIndex($1, inText: unit.text)]?.glyphs.union(of: \.bounds) ?? .null)
                }
            }
        }
    }
}

extension LineGrowth {
    /// `nil` if the shifts are too small to see.
    fileprivate func move(by shifts: [Double]) -> Motion? {
        guard shifts.contains(where: { abs($0) >= RowMotion.leastShift }) else { return nil }
        return Motion(timeline: Timeline([table.channel(.translation, values: shifts.map { Vector($0) })]))
    }
}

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
