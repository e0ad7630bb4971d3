import GlyphMotion
import GlyphMotionTree
import GlyphScene
import GlyphSupport

extension Effect {
    /// What sets off the decimals in the numbers of a count.
    @nonexhaustive
    public enum DecimalMark: String, NamedChoice {
        /// Whichever the texts show. Where they leave it open, 1,500 has thousands, and 1.500 is refused.
        case auto
        /// A point, as in 1,234.5.
        case point
        /// A comma, as in 1.234,5.
        case comma
    }

    /// A number runs from that in the first text to that in the last, and stays there. It needs two or more texts.
    public static func count(duration: Double? = nil, hold: Double? = nil, decimalMark: DecimalMark = .auto)
        -> Effect
    {
        var effect = Effect(.count, numbers: [CountPlan.duration: duration, .hold: hold])
        effect.arguments[CountPlan.decimalMark.name] = .choice(decimalMark.rawValue)
        return effect
    }
}

extension EffectDefinition {
    static let count = EffectDefinition(
        name: "count", kind: .change, summary: "A number runs up or down to the last text, and stays there.",
        parameters: [CountPlan.duration, .hold, CountPlan.decimalMark], features: ["tnum", "kern=0"],
        changeAlignment: .trailing, needsLetters: true, sampleTexts: ["0", "12,500"],
        drawnTexts: { effect, given throws(Diagnostic) in try CountPlan(effect, texts: given).drawnTexts },
        perform: { context throws(Diagnostic) in try Count(context).output })
}

/// Shows the texts of a ``CountPlan`` one after another. What stays the same from one to the next is drawn once.
private struct Count {
    /// A part of a text, which is drawn anew only when it changes.
    private enum Section: CaseIterable {
        case beforeNumber, number, afterNumber
    }

    /// The frames in which something shows.
    private struct Showing: Hashable {
        /// In seconds; `nil` from the very start.
        let start: Double?
        /// `nil` to the very end.
        let end: Double?
    }

    private let context: EffectContext
    private let plan: CountPlan
    private let period: Double

    init(_ context: EffectContext) throws(Diagnostic) {
        self.context = context
        plan = try CountPlan(context.call.effect, texts: context.call.givenTexts)
        period = try context.period(
            plan.duration + max(context[.hold], Succession.moveTime), advice: "lower duration or hold")
    }

    var output: EffectOutput {
        guard plan.frames.count > 1 else { return context.stillOutput }
        var clips: [Showing: Clip] = [:]
        var units: [UnitMotion] = []
        for section in Section.allCases {
            var first = 0
            for frame in plan.frames.indices {
                let shown = clusters(of: section, in: frame)
                let isLast = frame == plan.frames.count - 1
                if !isLast, appearance(of: section, in: frame) == appearance(of: section, in: frame + 1) {
                    continue
                }
                let showing = Showing(
                    start: first == 0 ? nil : plan.frames[first].start,
                    end: isLast ? nil : plan.frames[frame + 1].start)
                if !shown.isEmpty {
                    units.append(
                        UnitMotion(
                            text: text(of: frame).index, clusters: shown,
                            motion: motion(showing, clips: &clips),
                            standsForOthers: first < frame))
                }
                first = frame + 1
            }
        }
        return EffectOutput(
            units: units, period: period, entryTime: plan.duration, succession: succession)
    }

    /// The neighbours leave room for the widest number until the count is over.
    private var succession: Succession {
        let widths = context.texts.map { $0.layout.lines[0].box.width }
        let widest = widths.indices.max { widths[$0] < widths[$1] - 1e-6 } ?? 0
        return Succession(
            openingText: text(of: 0).index, openingRoom: widest,
            moves: [Succession.Move(text: 0, start: plan.duration, duration: Succession.moveTime)],
            period: period,
            count: context.rounds, presence: { text in text == 0 ? Motion() : nil })
    }

    /// The last frame is the first text.
    private func text(of frame: Int) -> SplitText { context.texts[(frame + 1) % plan.frames.count] }

    private func clusters(of section: Section, in frame: Int) -> Range<Int> {
        let text = text(of: frame)
        let clusters = text.layout.clusters
        let number = plan.frames[frame].numberRange
        // In a swap, places are counted from the start of the sentence.
        let origin = clusters.first?.source.lowerBound ?? 0
        let start = clusters.partitionPoint { $0.source.lowerBound - origin >= number.lowerBound }
        let end = clusters.partitionPoint { $0.source.lowerBound - origin >= number.upperBound }
        return switch section {
        case .beforeNumber: 0..<start
        case .number: start..<end
        case .afterNumber: end..<clusters.count
        }
    }

    private func appearance(of section: Section, in frame: Int) -> [Appearance] {
        text(of: frame).appearance(of: clusters(of: section, in: frame))
    }

    /// Frames of one length share a clip, and differ by their delays.
    private func motion(_ showing: Showing, clips: inout [Showing: Clip]) -> Motion {
        guard showing.start != nil || showing.end != nil else { return Motion() }
        var own = showing
        var delay = 0.0
        if let start = showing.start, let end = showing.end {
            let length = (end - start).rounded(places: 3)
            let lead = min(length / 2, start)
            own = Showing(start: lead, end: lead + length)
            delay = start - lead
        }
        let clip = clips[own] ?? Clip(.opacity, curve(of: own))
        clips[own] = clip
        return Motion(
            timeline: Timeline(delay: delay, [Channel(clip, count: context.rounds)]),
            stillOpacity: showing.end == nil ? 1 : 0)
    }

    private func curve(of showing: Showing) -> Curve {
        var steps: [(time: Double, value: Vector)] = []
        if let start = showing.start { steps.append((start, Vector(1))) }
        if let end = showing.end { steps.append((end, .zero)) }
        // Played once, the steps fall on simple shares of the clip, which are written exactly.
        let shortDuration = steps[0].time + steps[steps.count - 1].time
        return Curve(
            from: showing.start == nil ? Vector(1) : .zero, steps: steps,
            duration: context.rounds > 1 ? period : shortDuration)
    }
}
