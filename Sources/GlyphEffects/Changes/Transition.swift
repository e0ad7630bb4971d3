import GlyphGraphics
import GlyphMotion
import GlyphPlatform
import GlyphScene
import GlyphSupport
import GlyphTypeset

extension Effect {
    /// The way that glyphs travel as one text gives way to the next.
    @nonexhaustive
    public enum Direction: String, NamedChoice {
        /// Upward: the new text comes from below.
        case forward
        /// Downward: the new text comes from above.
        case backward
    }

    /// Each text gives way to the next, glyph by glyph. It needs two or more texts.
    public static func transition(
        hold: Double? = nil, direction: Direction = .forward, offset: Double? = nil, blur: Double? = nil,
        keepsUnchanged: Bool = false
    ) -> Effect {
        var effect = Effect(.transition, numbers: ["hold": hold, "offset": offset, "blur": blur])
        effect.arguments["direction"] = .choice(direction.rawValue)
        effect.arguments["keep-unchanged"] = .flag(keepsUnchanged)
        return effect
    }
}

extension EffectDefinition {
    static let transition = EffectDefinition(
        name: "transition", kind: .change, summary: "Each text gives way to the next, glyph by glyph.",
        parameters: [.hold, Transition.direction, Transition.offset, Transition.blur, Transition.keep],
        perform: Transition.perform)
}

private enum Transition {
    static let keep = Parameter(
        flag: "keep-unchanged", help: "Leaves alone the glyphs that stay the same, as in a date.")
    static let direction = Parameter(
        "direction", choices: Effect.Direction.names, help: "Forward moves up, backward down.")
    static let offset = Parameter("offset", .length, default: 12, help: "How far glyphs travel.")
    static let blur = Parameter(
        "blur", .length, default: 2.25, help: "The σ of the blur that glyphs pass through.")

    static let duration = 0.5

    static func perform(on stage: EffectContext) throws(Diagnostic) -> EffectOutput {
        let keeps = stage.isOn(keep)
        let schedule = try Schedule(stage, hold: stage[.hold], glyphDuration: keeps ? nil : duration) {
            from, to in
            duration + max(spread(of: from), spread(of: to))
        }
        guard schedule.steps.count > 1 else { return try EffectDefinition.still.perform(stage) }
        let (sharp, blurred) = passages(
            travel: stage.choice(direction) == "forward" ? stage[offset] : -stage[offset])
        let nodes =
            keeps
            ? schedule.nodesKeepingUnchanged { _, layout, turns in
                [blurred, sharp].map {
                    $0.delayed(
                        arriving: Double(turns.arriving) * stagger(of: layout),
                        leaving: Double(turns.leaving) * stagger(of: layout))
                }
            }
            : schedule.steps.indices.flatMap {
                sharedNodes(ofStep: $0, in: schedule, sharp: sharp, blurred: blurred)
            }
        return EffectOutput(nodes: nodes.map { blurring($0, by: stage[blur]) }, period: schedule.period)
    }

    /// All glyphs of a text share their clips, and both layers of a glyph share its transforms.
    static func sharedNodes(
        ofStep index: Int, in schedule: Schedule, sharp: EnterExitCurves, blurred: EnterExitCurves
    )
        -> [Node]
    {
        let layout = schedule.steps[index].layout
        let channels = schedule.channels(for: sharp, ofStep: index)
        let fades = [schedule.channels(for: blurred, ofStep: index), channels].map {
            $0.filter { $0.property == .opacity }
        }
        let swaps = schedule.swaps(ofStep: index)
        return layout.nodes { turn, cluster in
            let delay = Double(turn) * stagger(of: layout)
            var node = Node(
                cluster, about: cluster.box.center,
                Timeline(delay: delay, channels.filter(\.property.isGeometric)))
            var layers = [Node(node.content), Node(node.content)]
            for layer in layers.indices { layers[layer].timeline = Timeline(delay: delay, fades[layer]) }
            (layers[0].opacity, layers[1].opacity, layers[1].swaps) = (0, index == 0 ? 1 : 0, swaps)
            node.content = .group(layers)
            return node
        }
    }

    /// Blurs the layers that only show in passing.
    static func blurring(_ node: Node, by sigma: Double) -> Node {
        var node = node
        if node.opacity == 0, node.swaps == nil {
            node.blur = sigma
        } else if !node.children.isEmpty {
            node.content = .group(node.children.map { blurring($0, by: sigma) })
        }
        return node
    }

    static func stagger(of layout: TextLayout) -> Double {
        layout.clusters.count > 1 ? (0.14 / Double(layout.clusters.count - 1)).clamped(to: 0.014...0.08) : 0
    }

    static func spread(of layout: TextLayout) -> Double {
        Double(layout.clusters.count - 1) * stagger(of: layout)
    }

    /// How each layer comes and goes. The glyph's own fade is multiplied into both.
    static func passages(travel: Double) -> (sharp: EnterExitCurves, blurred: EnterExitCurves) {
        let progress = Track(from: 0) {
            Sprung(to: 1, in: duration, Spring(stiffness: 260, damping: 20), initialVelocity: 0.35)
            Jump(to: 1)
        }
        // A tilt is drawn as a vertical squeeze, since perspective differs between browsers.
        @Sendable func scale(away: Double) -> Vector { Vector(1, cos(away * .pi / 12)) * (1 - 0.08 * away) }
        var sharp = EnterExitCurves(
            arriving: [
                .translation: progress.curve { Vector(0, travel * (1 - $0)) },
                .scale: progress.curve { scale(away: 1 - $0) },
            ],
            leaving: [
                .translation: progress.curve { Vector(0, -travel * $0) },
                .scale: progress.curve { scale(away: $0) },
            ])
        var blurred = sharp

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
        (sharp.arriving[.opacity], sharp.leaving[.opacity]) = (fadeIn * sharpen.curve(), fadeOut)
        (blurred.arriving[.opacity], blurred.leaving[.opacity], blurred.stays) = (
            fadeIn * clear.curve(), fadeOut * smear.curve(), false
        )
        return (sharp, blurred)
    }
}
