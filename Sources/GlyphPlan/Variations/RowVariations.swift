import GlyphMotion
import GlyphMotionTree
import GlyphScene
import GlyphSupport
import GlyphTypeset

/// The motion of a row's glyphs along the axes of their fonts, with that of all its effects added up.
struct RowVariations {
    /// A value of a channel has one component for each of these tags.
    let axes: [String]
    /// By text and cluster; `nil` for one that keeps its shape. Each has one channel.
    private(set) var timelines: [[Timeline?]]

    /// One effect's motion along one axis.
    private struct Term {
        let axis: Int
        let timeline: Timeline
    }

    /// `nil` if no glyph moves along an axis.
    init?(_ row: RowMotion, layouts: [TextLayout], period: Double) throws(Diagnostic) {
        axes = row.axes
        guard !axes.isEmpty else { return nil }
        guard axes.count <= Limits.varyingAxes else {
            throw Diagnostic(
                "the text moves along \(axes.count) font axes, past the limit of \(Limits.varyingAxes)",
                hint: "remove some tracks")
        }
        let terms = Self.terms(in: row, layouts: layouts, axes: axes)
        let count = terms.joined().count { !$0.isEmpty }
        guard count <= Limits.varyingClusters else {
            throw Diagnostic(
                "\(count.grouped) clusters would change their shape, past the limit of \(Limits.varyingClusters)",
                hint: "give the effect to a shorter text")
        }
        timelines = try terms.map { text throws(Diagnostic) in
            try text.map { own throws(Diagnostic) in try Self.sum(of: own, period: period) }
        }
    }

    /// For each axis, all that any glyph reaches on it, and 0.
    var ranges: [ClosedRange<Double>] {
        let cues = timelines.joined().flatMap { $0?.channels[0].cues ?? [] }
        return axes.indices.map { axis in
            let lowest = cues.map { $0.clip.range.lower.components[axis] }.reduce(0, min)
            let highest = cues.map { $0.clip.range.upper.components[axis] }.reduce(0, max)
            return lowest...highest
        }
    }

    /// By text and cluster.
    private static func terms(in row: RowMotion, layouts: [TextLayout], axes: [String]) -> [[[Term]]] {
        var terms = layouts.map { [[Term]](repeating: [], count: $0.clusters.count) }
        for unit in row.phases.flatMap(\.units) {
            for alteration in unit.alterations {
                guard case .axis(let tag) = alteration.kind, let axis = axes.firstIndex(of: tag) else {
                    continue
                }
                for cluster in unit.clusters {
                    terms[unit.text][cluster].append(
                        Term(axis: axis, timeline: alteration.motions[0].timeline))
                }
            }
        }
        return terms
    }

    /// A glyph has one place on its axes, so it cannot play the motions of several effects one within another.
    private static func sum(of terms: [Term], period: Double) throws(Diagnostic) -> Timeline? {
        guard terms.count > 1 || terms.first?.axis ?? 0 > 0 else { return terms.first?.timeline }
        let table = try Tabulation(terms.map(\.timeline), period: period)
        let addends = terms.map { term in
            let direction = Vector(components: (0...term.axis).map { $0 == term.axis ? 1 : 0 })
            return table.values(of: term.timeline).map { direction * $0.x }
        }
        let sums = addends.dropFirst().reduce(addends[0]) { zip($0, $1).map(+) }
        return Timeline([table.channel(.variation, values: sums)])
    }
}
