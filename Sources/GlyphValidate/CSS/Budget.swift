/// The work that following a file's styles may take.
///
/// Rules, elements and keyframes multiply, so a small file can ask for hours. The budget grows only with the file.
final class Budget {
    /// A kind of work, with what one piece of it costs in steps of a few nanoseconds.
    enum Work: Int {
        case comparison = 4
        case token = 40
        case selector = 50
        case match = 200
        case keyframe = 250
        case animation = 2000
    }

    private var steps: Int

    init(sourceLength: Int) { steps = 1_000_000_000 + 200 * sourceLength }

    /// A budget under which no style is followed at all.
    static var none: Budget {
        let budget = Budget(sourceLength: 0)
        budget.steps = -1
        return budget
    }

    var isSpent: Bool { steps < 0 }

    /// Returns whether the work may be done.
    @discardableResult
    func spend(_ count: Int = 1, on work: Work) -> Bool {
        if !isSpent { steps -= count * work.rawValue }
        return !isSpent
    }
}
