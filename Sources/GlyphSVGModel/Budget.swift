/// The work that following a file's styles may take.
///
/// The work grows as the product of rules, elements and keyframes, so a small file can ask for hours.
/// The budget grows only in proportion to the file.
package final class Budget {
    /// A kind of work, with what one piece of it costs in steps of a few nanoseconds.
    package enum Work: Int {
        case comparison = 4
        case token = 40
        case selector = 50
        case match = 200
        case keyframe = 250
        case animation = 2000
    }

    private static let baseSteps = 1_000_000_000
    private static let stepsPerSourceByte = 200

    private var stepsLeft: Int

    package init(sourceLength: Int) {
        stepsLeft = Self.baseSteps + Self.stepsPerSourceByte * sourceLength
    }

    private init(stepsLeft: Int) {
        self.stepsLeft = stepsLeft
    }

    /// A budget that is overdrawn from the start, so that no style is followed at all.
    package static var spent: Budget { Budget(stepsLeft: -1) }

    package var isSpent: Bool { stepsLeft < 0 }

    /// Pays for `count` pieces of work, and returns whether they may be done.
    @discardableResult
    package func spend(_ count: Int = 1, on work: Work) -> Bool {
        if !isSpent { stepsLeft -= count * work.rawValue }
        return !isSpent
    }
}
