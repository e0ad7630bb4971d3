import GlyphMotionTree
import GlyphTypeset

/// Finds, for a change in which the rest holds still, the units that differ from one text to the next.
struct ChangedUnits {
    /// A unit that is not in every text.
    struct Change {
        let step: Int
        let text: SplitText
        let unit: TextUnit
        /// Its place among the units that come in with it; `nil` if the text before has it already.
        let enteringPlace: Int?
        /// Its place among the units that leave with it; `nil` if the next text has it too.
        let leavingPlace: Int?

        /// The curves, each delayed for the unit's place, or dropped where the unit stays as it is.
        func staggered(_ curves: EnterExitCurves, by stagger: Double, after wait: Double = 0)
            -> EnterExitCurves
        {
            var own = curves.delayed(
                entering: wait + Double(enteringPlace ?? 0) * stagger,
                leaving: wait + Double(leavingPlace ?? 0) * stagger)
            if enteringPlace == nil { own.entering = [:] }
            if leavingPlace == nil { own.leaving = [:] }
            return own
        }
    }

    private let schedule: ChangeSchedule
    /// For each step.
    private let appearances: [Set<[Appearance]>]
    private let inEveryText: Set<[Appearance]>

    init(_ schedule: ChangeSchedule) {
        self.schedule = schedule
        appearances = schedule.steps.map { step in
            Set(step.text.units.map { step.text.appearance(of: $0.clusters) })
        }
        inEveryText = appearances.dropFirst().reduce(appearances[0]) { $0.intersection($1) }
    }

    /// The motion of all units. One that is in every text is drawn once, and `move` is asked about the others.
    func motions(_ move: (Change) -> UnitMotion) -> [UnitMotion] {
        var motions: [UnitMotion] = []
        for (index, step) in schedule.steps.enumerated() {
            var enteringCount = 0
            var leavingCount = 0
            for unit in step.text.units where unit.hasInk {
                let appearance = step.text.appearance(of: unit.clusters)
                guard !inEveryText.contains(appearance) else {
                    if index == 0 { motions.append(step.text.motion(ofShared: unit)) }
                    continue
                }
                let enters = !appearances[schedule.index(before: index)].contains(appearance)
                let leaves = !appearances[schedule.index(after: index)].contains(appearance)
                let change = Change(
                    step: index, text: step.text, unit: unit, enteringPlace: enters ? enteringCount : nil,
                    leavingPlace: leaves ? leavingCount : nil)
                motions.append(move(change))
                if enters { enteringCount += 1 }
                if leaves { leavingCount += 1 }
            }
        }
        return motions
    }
}
