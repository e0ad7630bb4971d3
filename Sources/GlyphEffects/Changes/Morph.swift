import GlyphGraphics
import GlyphMotion
import GlyphScene
import GlyphSupport
import GlyphTypeset

extension Effect {
    /// Letters that two texts share slide to their new places, and the rest fade. It needs two or more texts.
    public static func morph(hold: Double? = nil, duration: Double? = nil) -> Effect {
        Effect(.morph, numbers: ["hold": hold, "duration": duration])
    }
}

extension EffectDefinition {
    static let morph = EffectDefinition(
        name: "morph", kind: .change,
        summary: "Letters that two texts share slide to their new places; the rest fade.",
        parameters: [.hold, Morph.duration], changeAlignment: .center, perform: Morph.perform)
}

private enum Morph {
    static let duration = Parameter(
        "duration", Quantity(.seconds, 0.5...Limits.period), default: 0.8, help: "How long a change takes.")

    static func perform(on stage: EffectContext) throws(Diagnostic) -> EffectOutput {
        let time = stage[duration]
        let schedule = try Schedule(stage, hold: stage[.hold]) { _, _ in time }
        guard schedule.steps.count > 1 else { return try EffectDefinition.still.perform(stage) }
        let away = Track(from: 1) {
            Sprung(to: 0, in: time, Spring(duration: time * 0.7, bounce: 0.15))
            Jump(to: 0)
        }
        let fadeIn = Track(from: 0) {
            Hold(for: time * 0.3)
            Linear(to: 1, in: time * 0.45, .easeOut)
        }
        let fadeOut = Track(from: 1) { Linear(to: 0, in: time * 0.3, .easeOut) }
        func fade(_ track: Track) -> [Property: Curve] {
            [.opacity: track.curve(), .scale: track.curve { Vector(1, 1) * (0.6 + 0.4 * $0) }]
        }
        let (entering, leaving) = (fade(fadeIn), fade(fadeOut))

        let nodes = schedule.steps.enumerated().flatMap { index, step in
            let (before, after) = (schedule.layout(-1, from: index), schedule.layout(1, from: index))
            let (sources, heirs) = (
                pairs(from: before, to: step.layout), Set(pairs(from: step.layout, to: after).values)
            )
            return step.layout.nodes { turn, cluster in
                let slide = sources[turn].map { before.clusters[$0].origin - cluster.origin }
                let arriving =
                    slide.map { shift in [Property.translation: away.curve { Vector(shift.x, shift.y) * $0 }]
                    } ?? entering
                return schedule.node(
                    for: cluster, ofStep: index,
                    EnterExitCurves(arriving: arriving, leaving: heirs.contains(turn) ? [:] : leaving))
            }
        }
        return EffectOutput(nodes: nodes, period: schedule.period)
    }

    /// For each cluster of the new text that the old one has too, its index there. Repeats pair up in order.
    static func pairs(from old: TextLayout, to new: TextLayout) -> [Int: Int] {
        var unused = Dictionary(grouping: old.clusters.indices.reversed()) {
            old.clusters[$0].glyphs.map(\.glyph)
        }
        var pairs: [Int: Int] = [:]
        for (index, cluster) in new.clusters.enumerated() {
            pairs[index] = unused[cluster.glyphs.map(\.glyph)]?.popLast()
        }
        return pairs
    }
}
