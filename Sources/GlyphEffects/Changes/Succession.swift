import GlyphMotion
import GlyphScene
import GlyphTypeset

/// Which text of a change stands when, for whatever must keep time with it: its neighbours, its marks and its exit.
struct Succession {
    /// The time in which the neighbours make room for another text.
    struct Move {
        let text: Int
        let start: Double
        let duration: Double
    }

    /// The text that shows at time 0.
    var openingText = 0
    /// The text that shows when a finite repeat has ended.
    var closingText = 0
    /// The text for which there is room at time 0.
    var openingRoom = 0
    /// Those of one round, in order.
    var moves: [Move] = []
    /// The length of a round, in seconds.
    let period: Double
    /// How often a round plays.
    let count: Double
    /// The most that one text takes, with its change to the next.
    var longestStep = 0.0
    /// How long it takes to show every text.
    var showingTime = 0.0
    /// The fading of what belongs to one text; `nil` if that text is never drawn.
    let presence: @Sendable (_ text: Int) -> Motion?

    /// How long the neighbours take to make room, in seconds. No change is quicker.
    static let moveTime = 0.5
}

extension ChangeSchedule {
    /// How long the neighbours let a text fade before they close in on it, in seconds.
    private static let closingLag = 0.1
    private static let presenceFade = 0.25

    /// The succession of a change whose neighbours make room as it starts.
    var succession: Succession { succession { _ in 0 } }

    /// - Parameter clearing: How long after a change starts the old text is out of its neighbours' way.
    func succession(clearing: (_ old: SplitText) -> Double) -> Succession {
        let inOrderOfArrival = steps.indices.dropFirst() + [0]
        let moves = inOrderOfArrival.map { index in
            let step = steps[index]
            let old = text(before: index)
            let lag = step.text.layout.width < old.layout.width ? Self.closingLag : 0
            return Succession.Move(
                text: step.text.index, start: step.arrival + clearing(old) + lag,
                duration: Succession.moveTime - lag)
        }
        return Succession(
            closingText: steps[closingStep].text.index, moves: moves, period: period, count: count,
            longestStep: longestStep, showingTime: showingTime, presence: presence)
    }

    private func presence(ofText text: Int) -> Motion? {
        guard let index = steps.firstIndex(where: { $0.text.index == text }) else { return nil }
        let fadeIn = Track(from: 0) {
            Hold(for: Succession.moveTime - Self.presenceFade)
            Linear(to: 1, in: Self.presenceFade)
        }
        let fadeOut = Track(from: 1) { Linear(to: 0, in: Self.presenceFade) }
        let curves = EnterExitCurves(
            entering: [.opacity: fadeIn.curve()], leaving: [.opacity: fadeOut.curve()])
        return motion(curves, ofStep: index)
    }
}
