import GlyphMotion
import GlyphScene
import GlyphSupport
import GlyphTypeset

/// When each text of a change arrives and leaves. The first stands finished at time 0 and arrives last.
struct Schedule {
    struct Step {
        let layout: TextLayout
        /// The start of the change to this text.
        var arrival: Double
        /// The start of the change from this text to the next.
        let departure: Double
    }

    /// Equal neighbours are one step, which stays for the holds of all.
    private(set) var steps: [Step] = []
    let period: Double
    /// How often each clip plays. A finite repeat stops short of the change back to the first text.
    let count: Double

    /// - Parameters:
    ///   - duration: How long the change from one text to another takes.
    ///   - glyphDuration: How long one glyph takes to change, if glyphs share clips and differ by their delays.
    init(
        _ stage: EffectContext, hold: Double, glyphDuration: Double? = nil,
        duration: (TextLayout, TextLayout) -> Double
    )
        throws(Diagnostic)
    {
        var runs: [(text: String, layout: TextLayout, hold: Double)] = []
        for (text, layout) in zip(stage.texts, stage.layouts) {
            if runs.last?.text == text {
                runs[runs.count - 1].hold += hold
            } else {
                runs.append((text, layout, hold))
            }
        }
        let tail = runs.count > 1 && runs[0].text == runs.last?.text ? runs.removeLast().hold : nil
        var (time, arrival) = (0.0, 0.0)
        for (index, run) in runs.enumerated() {
            steps.append(Step(layout: run.layout, arrival: arrival, departure: time + run.hold))
            arrival = time + run.hold
            time = arrival + duration(run.layout, runs[(index + 1) % runs.count].layout)
        }
        let last = steps[steps.count - 1]
        steps[0].arrival = arrival
        period = try stage.period(time + (tail ?? 0), advice: "lower hold, or give fewer texts")
        // Clips run in each glyph's own time, in which the last text is at rest at this moment.
        let settled = glyphDuration.map { last.arrival + $0 } ?? last.departure - runs[runs.count - 1].hold
        let stop = min((settled + last.departure) / 2, last.departure - 0.001)
        count =
            tail == nil && !stage.playback.returnsToStill ? stage.rounds - 1 + stop / period : stage.rounds
    }

    /// One property of the text at `index` over a whole round.
    ///
    /// - Parameters:
    ///   - present: The value while the text stands finished, which is also the still value of a transform.
    ///   - absent: The value while the text is away.
    func channel(
        _ property: Property, ofStep index: Int, arriving: Curve, present: Vector, leaving: Curve,
        absent: Vector
    )
        -> Channel
    {
        let step = steps[index]
        let (rest, between) = index == 0 ? (present, absent) : (absent, present)
        let (first, second) = index == 0 ? (leaving, arriving) : (arriving, leaving)
        let (start, end) = (min(step.arrival, step.departure), max(step.arrival, step.departure))
        // While a transform cannot be seen it stays where it is, which costs fewer keyframes than going back.
        let isUnseen = property.isGeometric
        let parts = [
            Curve(rest, for: start), first,
            Curve(
                isUnseen && index == 0 ? first.value(at: .infinity) : between,
                for: end - start - first.duration),
            second,
            Curve(
                isUnseen && index > 0 ? second.value(at: .infinity) : rest,
                for: period - end - second.duration),
            Curve(rest, for: 0),
        ]
        return Channel(Clip(property, Curve(joining: parts)), count: count)
    }

    /// The reduced-motion form of the text at `index`: it replaces the one before at once.
    func swaps(ofStep index: Int) -> Channel {
        let (shown, hidden) = (Vector(1), Vector(0))
        return channel(
            .opacity, ofStep: index, arriving: Curve(shown, for: 0), present: shown,
            leaving: Curve(hidden, for: 0),
            absent: hidden)
    }
}
