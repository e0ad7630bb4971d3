import GlyphMotion
import GlyphMotionTree

/// Which text of a change stands when, for whatever must keep time with it: its neighbours, its marks and its exit.
package struct Succession {
    /// The time in which the neighbours make room for another text.
    package struct Move {
        package let text: Int
        package let start: Double
        package let duration: Double
    }

    /// The text that shows at time 0.
    package var openingText = 0
    /// The text that shows when a finite repeat has ended.
    package var closingText = 0
    /// The text for which there is room at time 0.
    package var openingRoom = 0
    /// The moves of one round, in order.
    package var moves: [Move] = []
    /// The length of a round, in seconds.
    package let period: Double
    /// How often a round plays.
    package let count: Double
    /// The most that one text takes, with its change to the next.
    package var longestStep = 0.0
    /// How long it takes to show every text.
    package var showingTime = 0.0
    /// When the last text first stands finished.
    package var timeToLastText = 0.0
    /// The fading of what belongs to one text; `nil` if that text is never drawn.
    package let presence: @Sendable (_ text: Int) -> Motion?

    /// The most that the neighbours take to make room, in seconds. No change is quicker.
    static let moveTime = 0.5
}

/// When one text makes way for the next, in seconds from the start of their change.
struct Handover {
    /// When the old text is faint enough for its neighbours to pass over it.
    let oldHasGone: Double
    /// When the new text begins to be seen, and so needs its room.
    let newShows: Double

    /// The least time that the change must take, for its neighbours and its marks to follow it.
    var earliestEnd: Double {
        max(max(oldHasGone, newShows) + ChangeSchedule.presenceFade, Succession.moveTime)
    }
}

extension ChangeSchedule {
    /// How long before a wider text shows its neighbours start to make room, in seconds.
    private static let headStart = 0.3
    fileprivate static let presenceFade = 0.25

    /// - Parameter handover: The timing of the change to a step.
    func succession(handover: (_ step: Int) -> Handover) -> Succession {
        let arrivals = steps.indices.map(handover)
        let inOrderOfArrival = steps.indices.dropFirst() + [0]
        return Succession(
            closingText: steps[closingStep].text.index,
            moves: inOrderOfArrival.map { move(toStep: $0, timedBy: arrivals[$0]) }, period: period,
            count: count, longestStep: longestStep, showingTime: showingTime,
            timeToLastText: steps[steps.count - 1].settling,
            presence: { text in presence(ofText: text, arrivals: arrivals) })
    }

    /// The neighbours close in only when the old text has gone, and move out before a wider one shows.
    private func move(toStep index: Int, timedBy handover: Handover) -> Succession.Move {
        let step = steps[index]
        let previous = self.index(before: index)
        let start: Double
        if step.text.layout.width < steps[previous].text.layout.width {
            start = step.arrival + handover.oldHasGone
        } else {
            // A finite repeat stops halfway through a text's rest, and must find the neighbours at rest too.
            let restStart = previous == 0 ? 0 : steps[previous].settling
            let earliest = (restStart + step.arrival) / 2
            start = max(step.arrival + handover.newShows - Self.headStart, earliest)
        }
        return Succession.Move(
            text: step.text.index, start: start, duration: min(Succession.moveTime, step.settling - start))
    }

    /// - Parameter arrivals: For each step, the timing of the change to it.
    private func presence(ofText text: Int, arrivals: [Handover]) -> Motion? {
        guard let index = steps.firstIndex(where: { $0.text.index == text }) else { return nil }
        let departure = arrivals[self.index(after: index)]
        let fadeIn = Track(from: 0) {
            Hold(for: max(arrivals[index].newShows, Self.presenceFade))
            Linear(to: 1, in: Self.presenceFade)
        }
        let fadeOut = Track(from: 1) { Linear(to: 0, in: Self.presenceFade) }
        let fadeOutStart = max(departure.oldHasGone - Self.presenceFade, 0)
        let curves = EnterExitCurves(
            entering: [.opacity: fadeIn.curve()],
            leaving: [.opacity: fadeOut.curve().delayed(by: fadeOutStart)])
        return motion(curves, ofStep: index)
    }
}
