import GlyphGraphics
import GlyphMotion
import GlyphScene
import GlyphSupport

extension Effect {
    /// A pen traces each letter's outline, which then fills.
    public static func draw(stagger: Double? = nil, duration: Double? = nil) -> Effect {
        Effect(.draw, numbers: ["stagger": stagger, "duration": duration])
    }
}

extension EffectDefinition {
    static let draw = EffectDefinition(
        name: "draw", kind: .entrance, summary: "A pen traces each outline, which then fills.",
        parameters: [Draw.stagger, Draw.duration, Draw.width, Draw.pause], perform: Draw.perform)
}

private enum Draw {
    static let stagger = Parameter(
        "stagger", .time, default: 0.07, help: "Time from one letter's start to the next.")
    static let duration = Parameter(
        "duration", Quantity(.seconds, 0.3...Limits.period), default: 1.1,
        help: "How long the pen takes over a letter.")
    static let width = Parameter("pen-width", .positiveLength, default: 0.9, help: "The width of the line.")
    static let pause = Parameter(
        "pause", .time, default: 1.2, help: "Rest before it plays again, if it repeats.")

    static func perform(on stage: EffectContext) throws(Diagnostic) -> EffectOutput {
        let time = stage[duration]
        let period = try stage.period(
            Double(stage.layout.clusters.count - 1) * stage[stagger] + time * 1.3 + stage[pause],
            advice: "lower stagger, duration or pause")
        let contours = Set(stage.layout.clusters.flatMap(\.glyphs).map(\.glyph)).flatMap {
            $0.outline?.polylines ?? []
        }
        let longest =
            contours.map { line in zip(line, line.dropFirst()).reduce(0) { $0 + ($1.1 - $1.0).length } }.max()
            ?? 0
        let pen = Pen(width: stage[width], reach: (longest * 1.01).rounded(.up))

        let dashOffset = Track(from: pen.reach) { Linear(to: 0, in: time, Easing(0.45, 0, 0.55, 1)) }
        let line = Track(from: 0) {
            Linear(to: 1, in: time * 0.05)
            Hold(for: time * 0.9)
            Linear(to: 0, in: time * 0.35)
        }
        let fill = Track(from: 0) {
            Hold(for: time * 0.7)
            Linear(to: 1, in: time * 0.45, .easeInOut)
        }
        let (tracing, filling) = (
            [Clip(.dashOffset, dashOffset.curve()), Clip(.opacity, line.curve())],
            [Clip(.opacity, fill.curve())]
        )
        let nodes = stage.layout.nodes { index, cluster in
            let delay = Double(index) * stage[stagger]
            var trace = Node(cluster.glyphs.filter { !$0.glyph.isColored })
            (trace.pen, trace.opacity, trace.timeline) = (
                pen, 0, stage.entering(tracing, after: delay, period: period)
            )
            return Node(
                .group([
                    Node(cluster, about: .zero, stage.entering(filling, after: delay, period: period)), trace,
                ]))
        }
        return EffectOutput(nodes: nodes, period: period)
    }
}
