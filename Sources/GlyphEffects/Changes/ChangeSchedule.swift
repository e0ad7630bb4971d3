import GlyphSupport

extension Parameter {
    static let hold = Parameter("hold", .time, default: 1.5, help: "How long each text stays.")
}

/// When each text of a change arrives and leaves. The first stands finished at time 0, and arrives again last.
struct ChangeSchedule {
    struct Step {
        let text: SplitText
        /// The start of the change to this text.
        var arrival: Double
        /// The start of the change from this text to the next.
        let departure: Double
    }

    /// A text with the time for which it stays.
    private struct Stay {
        let text: SplitText
        var hold: Double
    }

    /// Equal neighbours are one step, which stays for the holds of all.
    private(set) var steps: [Step] = []
    let period: Double
    /// How often each clip plays. A finite repeat stops short of the change back to the first text.
    let count: Double

    /// - Parameters:
    ///   - unitDuration: How long one unit takes to change, if units share clips and differ by their delays.
    ///   - duration: How long the change from one text to another takes.
    init(
        _ context: EffectContext, hold: Double, unitDuration: Double? = nil,
        duration: (_ old: SplitText, _ new: SplitText) -> Double
    ) throws(Diagnostic) {
        var stays = Self.stays(of: context.texts, hold: hold)
        // A last text that is the first again is no step of its own: the round only goes on for its hold.
        let endsOnFirstText = stays.count > 1 && stays[0].text.string == stays.last?.text.string
        let closingHold = endsOnFirstText ? stays.removeLast().hold : 0

        var time = 0.0
        var arrival = 0.0
        for (index, stay) in stays.enumerated() {
            let departure = time + stay.hold
            steps.append(Step(text: stay.text, arrival: arrival, departure: departure))
            arrival = departure
            time = departure + duration(stay.text, stays[(index + 1) % stays.count].text)
        }
        let last = steps[steps.count - 1]
        steps[0].arrival = arrival
        period = try context.period(time + closingHold, advice: "lower hold, or give fewer texts")

        if endsOnFirstText || context.playback.returnsToStill {
            count = context.rounds
        } else {
            // Each unit plays in its own time. The last round stops midway through the last text's rest.
            let settled =
                unitDuration.map { last.arrival + $0 } ?? last.departure - stays[stays.count - 1].hold
            let stop = min((settled + last.departure) / 2, last.departure - 0.001)
            count = context.rounds - 1 + stop / period
        }
    }

    /// Whether there is anything to change, which there is not if all texts are the same.
    var hasChanges: Bool { steps.count > 1 }

    func index(before index: Int) -> Int { (index + steps.count - 1) % steps.count }
    func index(after index: Int) -> Int { (index + 1) % steps.count }
    func text(before index: Int) -> SplitText { steps[self.index(before: index)].text }
    func text(after index: Int) -> SplitText { steps[self.index(after: index)].text }

    private static func stays(of texts: [SplitText], hold: Double) -> [Stay] {
        var stays: [Stay] = []
        for text in texts {
            if stays.last?.text.string == text.string {
                stays[stays.count - 1].hold += hold
            } else {
                stays.append(Stay(text: text, hold: hold))
            }
        }
        return stays
    }
}
