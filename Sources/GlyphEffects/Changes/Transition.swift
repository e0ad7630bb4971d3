import GlyphBase
import GlyphMotion
import GlyphPlatform
import GlyphScene

extension Effect {
    /// The way that glyphs travel as one text gives way to the next.
    public enum Direction: String, NamedChoice {
        /// Upward: the new text comes from below.
        case forward
        /// Downward: the new text comes from above.
        case backward
    }

    /// Each text gives way to the next, glyph by glyph. It needs two or more texts.
    public static func transition(
        hold: Double? = nil, direction: Direction = .forward, offset: Double? = nil, blur: Double? = nil
    ) -> Effect {
        var effect = Effect(.transition, numbers: ["hold": hold, "offset": offset, "blur": blur])
        effect.arguments["direction"] = .choice(direction.rawValue)
        return effect
    }
}

extension EffectDefinition {
    static let transition = EffectDefinition(
        name: "transition", kind: .change, summary: "Each text gives way to the next, glyph by glyph.",
        parameters: [Transition.hold, Transition.direction, Transition.offset, Transition.blur],
        perform: Transition.perform)
}

private enum Transition {
    static let hold = Parameter("hold", .time, default: 1.5, help: "How long each text stays.")
    static let direction = Parameter(
        "direction", choices: Effect.Direction.names, help: "Forward moves up, backward down.")
    static let offset = Parameter("offset", .length, default: 12, help: "How far glyphs travel.")
    static let blur = Parameter(
        "blur", .length, default: 2.25, help: "The σ of the blur that glyphs pass through.")

    static let duration = 0.5

    static func perform(on stage: Stage) throws(Diagnostic) -> Performance {
        let schedule = try Schedule(stage, hold: stage[hold], glyphDuration: duration) { from, to in
            duration + max(spread(of: from), spread(of: to))
        }
        guard schedule.steps.count > 1 else { return try EffectDefinition.still.perform(stage) }
        let travel = stage.choice(direction) == "forward" ? stage[offset] : -stage[offset]
        let nodes = schedule.steps.enumerated().flatMap { index, step in
            let moves = moves(ofStep: index, in: schedule, travel: travel)
            let fades = fades(ofStep: index, in: schedule)
            let swaps = schedule.swaps(ofStep: index)
            return step.layout.nodes { turn, cluster in
                let delay = Double(turn) * stagger(of: step.layout)
                var node = Node(cluster, about: cluster.box.center, Timeline(delay: delay, moves))
                var (blurred, sharp) = (Node(node.content), Node(node.content))
                (blurred.opacity, blurred.blur) = (0, stage[blur])
                blurred.timeline = Timeline(delay: delay, [fades.blurred])
                (sharp.opacity, sharp.swaps) = (index == 0 ? 1 : 0, swaps)
                sharp.timeline = Timeline(delay: delay, [fades.sharp])
                node.content = .group([blurred, sharp])
                return node
            }
        }
        return Performance(nodes: nodes, period: schedule.period)
    }

    static func stagger(of layout: Layout) -> Double {
        layout.clusters.count > 1 ? (0.14 / Double(layout.clusters.count - 1)).clamped(to: 0.014...0.08) : 0
    }

    static func spread(of layout: Layout) -> Double {
        Double(layout.clusters.count - 1) * stagger(of: layout)
    }

    /// A glyph that is `away` from its place (1 is all the way) is offset, shrunk and tilted by that much.
    static func moves(ofStep index: Int, in schedule: Schedule, travel: Double) -> [Channel] {
        let progress = Track(from: 0) {
            Sprung(to: 1, in: duration, Spring(stiffness: 260, damping: 20), initialVelocity: 0.35)
            Jump(to: 1)
        }
        // A tilt is drawn as a vertical squeeze, since perspective differs between browsers.
        @Sendable func scale(away: Double) -> Vector { Vector(1, cos(away * .pi / 12)) * (1 - 0.08 * away) }
        return [
            schedule.channel(
                .translation, ofStep: index, arriving: progress.curve { Vector(0, travel * (1 - $0)) },
                present: .zero,
                leaving: progress.curve { Vector(0, -travel * $0) }, absent: .zero),
            schedule.channel(
                .scale, ofStep: index, arriving: progress.curve { scale(away: 1 - $0) },
                present: Vector(1, 1),
                leaving: progress.curve { scale(away: $0) }, absent: Vector(1, 1)),
        ]
    }

    /// The opacity of each layer, with the glyph's own fade multiplied in.
    static func fades(ofStep index: Int, in schedule: Schedule) -> (sharp: Channel, blurred: Channel) {
        let fadeIn = Track(from: 0) { Linear(to: 1, in: 0.24, .easeOut) }.curve()
        let fadeOut = Track(from: 1) { Linear(to: 0, in: 0.24, .easeOut) }.curve()
        let sharpen = Track(from: 0) {
            Hold(for: 0.07)
            Linear(to: 1, in: 0.22, .easeOut)
        }
        let clear = Track(from: 0.8) { Linear(to: 0, in: 0.3, .easeOut) }
        let smear = Track(from: 0) {
            Linear(to: 0.65, in: 0.153, .easeOut)
            Linear(to: 0, in: 0.187, .easeIn)
        }
        return (
            schedule.channel(
                .opacity, ofStep: index, arriving: fadeIn * sharpen.curve(), present: Vector(1),
                leaving: fadeOut,
                absent: .zero),
            schedule.channel(
                .opacity, ofStep: index, arriving: fadeIn * clear.curve(), present: .zero,
                leaving: fadeOut * smear.curve(), absent: .zero)
        )
    }
}
