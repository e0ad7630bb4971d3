import GlyphGraphics
import GlyphMotion
import GlyphScene
import GlyphSupport

extension Effect {
    /// Letters hop one after another, stretching as they rise and squashing as they land.
    public static func bounce(stagger: Double? = nil, pause: Double? = nil, height: Double? = nil) -> Effect {
        Effect(.bounce, numbers: ["stagger": stagger, "pause": pause, "height": height])
    }
}

extension EffectDefinition {
    static let bounce = EffectDefinition(
        name: "bounce", kind: .loop, summary: "Letters hop one after another, with squash and stretch.",
        parameters: [Bounce.stagger, Bounce.pause, Bounce.height], perform: Bounce.perform)
}

private enum Bounce {
    static let stagger = Parameter(
        "stagger", .time, default: 0.08, help: "Time from one letter's hop to the next.")
    static let pause = Parameter("pause", .time, default: 0.7, help: "Rest after the last letter has landed.")
    static let height = Parameter("height", .length, default: 28, help: "Height of a hop.")

    static func perform(on stage: EffectContext) throws(Diagnostic) -> EffectOutput {
        let (lead, rise, fall, settle) = (0.001, 0.16, 0.16, 0.2)
        let lastTurn = Double(stage.layout.clusters.count - 1) * stage[stagger]
        let period = try stage.period(
            lead + lastTurn + rise + fall + settle + stage[pause], advice: "lower stagger or pause")

        let lift = Track(from: 0) {
            Cubic(to: -stage[height], in: rise)
            Cubic(to: 0, in: fall)
        }
        // Relaxing over the pause, whatever rest a letter has, lets all letters share one clip.
        let stretch = Track(from: 1) {
            Cubic(to: 1.14, in: rise)
            Cubic(to: 0.8, in: fall)
            Sprung(to: 1, in: settle, .bouncy)
            Linear(to: 1, in: stage[pause])
        }
        let channels = [
            stage.looping(.translation, lift.curve { Vector(0, $0) }.extended(to: period)),
            stage.looping(.scale, stretch.curve { Vector(2 - $0, $0) }.extended(to: period)),
        ]
        let nodes = stage.layout.nodes { index, cluster in
            let timeline = Timeline(delay: max(Double(index) * stage[stagger], lead), channels)
            return Node(cluster, about: Point(cluster.box.center.x, cluster.box.maxY), timeline)
        }
        return EffectOutput(nodes: nodes, period: period)
    }
}
