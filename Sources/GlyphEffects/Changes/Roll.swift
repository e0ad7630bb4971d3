import GlyphGraphics
import GlyphMotion
import GlyphScene
import GlyphSupport
import GlyphTypeset

extension Effect {
    /// An odometer: only the columns that change turn, upward as the digits grow. It needs two or more texts.
    public static func roll(hold: Double? = nil, stagger: Double? = nil) -> Effect {
        Effect(.roll, numbers: ["hold": hold, "stagger": stagger])
    }
}

extension EffectDefinition {
    static let roll = EffectDefinition(
        name: "roll", kind: .change, summary: "An odometer: only the columns that change turn.",
        parameters: [.hold, Roll.stagger],
        features: ["tnum", "kern=0"], changeAlignment: .trailing, sampleTexts: ["2,019", "2,020", "2,137"],
        perform: Roll.perform)
}

private enum Roll {
    static let stagger = Parameter(
        "stagger", .time, default: 0.05, help: "Time from one column's turn to the next.")
    static let duration = 0.6

    static func perform(on stage: EffectContext) throws(Diagnostic) -> EffectOutput {
        let schedule = try Schedule(stage, hold: stage[.hold]) { from, to in
            duration + Double(max(from.clusters.count, to.clusters.count) - 1) * stage[stagger]
        }
        guard schedule.steps.count > 1 else { return try EffectDefinition.still.perform(stage) }
        // Glyphs pass behind the edges of a window just larger than their ink, and fade as they near them.
        let window = stage.layouts.union(of: \.inkBounds).outset(by: stage.size * 0.12)
        let step = min(window.height, stage.size * 1.1)
        let progress = Track(from: 0) {
            Sprung(to: 1, in: duration, Spring(duration: 0.45, bounce: 0.2))
            Jump(to: 1)
        }
        let rises = schedule.steps.indices.map {
            grows(from: schedule.layout(-1, from: $0), to: schedule.steps[$0].layout)
        }
        let nodes = schedule.nodesKeepingUnchanged { index, _, turns in
            let (entry, exit) = (rises[index] ? step : -step, rises[(index + 1) % rises.count] ? -step : step)
            let passage = EnterExitCurves(
                arriving: [
                    .translation: progress.curve { Vector(0, entry * (1 - $0)) },
                    .opacity: progress.curve { Vector(min($0 * 1.25, 1)) },
                ],
                leaving: [
                    .translation: progress.curve { Vector(0, exit * $0) },
                    .opacity: progress.curve { Vector(max(1 - $0 * 1.25, 0)) },
                ])
            return [
                passage.delayed(
                    arriving: Double(turns.arriving) * stage[stagger],
                    leaving: Double(turns.leaving) * stage[stagger])
            ]
        }
        var drum = Node(.group(nodes))
        drum.mask = Outline(window)
        return EffectOutput(nodes: [drum], period: schedule.period)
    }

    /// Whether the digits, read as one number with no sign, do not get smaller. -19 to -20 turns as 19 to 20 does.
    static func grows(from old: TextLayout, to new: TextLayout) -> Bool {
        func digits(_ layout: TextLayout) -> [Int] {
            Array(layout.clusters.flatMap(\.text).compactMap(\.wholeNumberValue).drop { $0 == 0 })
        }
        let (before, after) = (digits(old), digits(new))
        return before.count == after.count
            ? !after.lexicographicallyPrecedes(before) : before.count < after.count
    }
}
