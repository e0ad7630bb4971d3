import GlyphGraphics
import GlyphMotionTree
import GlyphScene
import GlyphSupport
import GlyphTypeset

/// Sets a row again at some places on its fonts' axes, to learn how its clusters change their shapes and widths.
///
/// Kerning and the places of marks change too, so the whole text is shaped anew. But a cluster keeps its glyphs, even
/// where the font would switch to others, which could not be reached smoothly.
struct MasterSetter {
    /// A cluster that moves along the axes of its font.
    struct Varied {
        /// In place of the cluster's own.
        let glyphs: [PlacedGlyph]
        let timeline: Timeline
        fileprivate let grid: MasterGrid
        /// For each place of the grid, how much wider the cluster is there, in px.
        fileprivate let growths: [Double]

        func growth(at place: [Double]) -> Double {
            grid.shares(at: place).reduce(0) { $0 + growths[$1.master] * $1.share }
        }
    }

    /// What a cluster is known by in every setting of its text.
    private struct Source: Hashable {
        let span: Int
        let start: Int
    }

    private struct GlyphKey: Hashable {
        let glyph: Glyph
        /// For each master, how far the glyph has moved within its cluster.
        let drifts: [Point]
    }

    private let row: TypesetRow
    private let variations: RowVariations
    private let layouts: [TextLayout]

    /// How far mixing may put a point from where the font has it, in em.
    private static let tolerance = 0.011
    /// At how many even steps an axis is looked at.
    private static let probeCount = 16
    private static let mostKnotsOnAxis = 5

    init(_ row: TypesetRow, variations: RowVariations) {
        self.row = row
        self.variations = variations
        layouts = row.layouts
    }

    func clusters() throws(Diagnostic) -> [ClusterIndex: Varied] {
        let grid = MasterGrid(knots: zip(variations.axes, variations.ranges).map(knots))
        let shifts = grid.places.map { Dictionary(uniqueKeysWithValues: zip(variations.axes, $0)) }
        let settings = try shifts.map { shift throws(Diagnostic) in
            try row.layouts(shiftedBy: shift).map { layout in
                Dictionary(layout.clusters.map { (Self.source(of: $0), $0) }) { first, _ in first }
            }
        }
        var glyphs: [GlyphKey: Glyph] = [:]
        var result: [ClusterIndex: Varied] = [:]
        for text in layouts.indices {
            for (place, cluster) in layouts[text].clusters.enumerated() {
                guard let timeline = variations.timelines[text][place], cluster.text != "\t" else { continue }
                let masters = settings.map { $0[text][Self.source(of: cluster)] ?? cluster }
                let varied = cluster.glyphs.enumerated().map { index, placed in
                    let drifts = masters.map { Self.drift(ofGlyph: index, from: cluster, to: $0) }
                    let key = GlyphKey(glyph: placed.glyph, drifts: drifts)
                    let glyph = glyphs[key] ?? glyph(for: key, on: grid, shifts: shifts)
                    glyphs[key] = glyph
                    return PlacedGlyph(glyph, at: placed.origin)
                }
                // A cluster at the end of a wrapped line has other kerning in the unwrapped text.
                let width = masters[grid.shares(at: grid.knots.map { _ in 0 })[0].master].box.width
                result[ClusterIndex(place, inText: text)] = Varied(
                    glyphs: varied, timeline: timeline, grid: grid,
                    growths: masters.map { $0.box.width - width })
            }
        }
        return result
    }

    private static func source(of cluster: Cluster) -> Source {
        Source(span: cluster.span, start: cluster.source.lowerBound)
    }

    private static func drift(ofGlyph index: Int, from cluster: Cluster, to master: Cluster) -> Point {
        guard master.glyphs.count == cluster.glyphs.count else { return .zero }
        func offset(in cluster: Cluster) -> Point {
            cluster.glyphs[index].origin - Point(cluster.box.minX, cluster.baseline)
        }
        let drift = offset(in: master) - offset(in: cluster)
        return Point(drift.x.rounded(places: 3), drift.y.rounded(places: 3))
    }

    /// The glyph itself, if it has no outline or only one shape.
    private func glyph(for key: GlyphKey, on grid: MasterGrid, shifts: [[String: Double]]) -> Glyph {
        guard let plain = key.glyph.outline else { return key.glyph }
        let masters = zip(shifts, key.drifts).map { shift, drift in
            (row.engine.outline(of: key.glyph, shiftedBy: shift) ?? plain).applying(
                .translation(drift))
        }
        guard masters.contains(where: { $0 != plain }),
            let variation = GlyphVariation(grid: grid, masters: masters)
        else { return key.glyph }
        return key.glyph.reshaped(to: plain, variation: variation)
    }

    // MARK: Knots

    /// The ends of the range and 0, and then the places at which mixing would be farthest off.
    private func knots(onAxis tag: String, range: ClosedRange<Double>) -> [Double] {
        let length = range.upperBound - range.lowerBound
        let inner = (1..<Self.probeCount).map {
            range.lowerBound + length * Double($0) / Double(Self.probeCount)
        }
        var knots = Set([range.lowerBound, 0, range.upperBound]).sorted()
        let probes = Set(inner + knots).sorted()
        let shapes = Dictionary(uniqueKeysWithValues: zip(probes, points(onAxis: tag, at: probes)))
        while knots.count < Self.mostKnotsOnAxis {
            let grid = MasterGrid(knots: [knots])
            let errors = probes.map { probe in
                let parts = grid.shares(at: [probe]).map {
                    (points: shapes[knots[$0.master], default: []], share: $0.share)
                }
                let distances = shapes[probe, default: []].enumerated().map { index, exact in
                    parts.reduce(exact) { $0 - $1.points[index] * $1.share }.length
                }
                return (probe: probe, error: distances.max() ?? 0)
            }
            guard let worst = errors.max(by: { $0.error < $1.error }), worst.error > Self.tolerance else {
                break
            }
            knots = (knots + [worst.probe]).sorted()
        }
        return knots
    }

    /// For each shift, the points of all the glyphs that vary, in em.
    private func points(onAxis tag: String, at shifts: [Double]) -> [[Point]] {
        let varying = layouts.indices.flatMap { text in
            zip(layouts[text].clusters, variations.timelines[text]).filter { $1 != nil }.flatMap(\.0.glyphs)
        }
        var points = shifts.map { _ in [Point]() }
        for glyph in varying.map(\.glyph).uniqued(by: { $0 }) where !glyph.isColored {
            let outlines = shifts.map {
                row.engine.outline(of: glyph, shiftedBy: [tag: $0]) ?? Outline()
            }
            for (index, outline) in (Outline.matched(outlines) ?? []).enumerated() {
                points[index] += outline.points.map { $0 * (1 / glyph.metrics.size) }
            }
        }
        return points
    }
}
