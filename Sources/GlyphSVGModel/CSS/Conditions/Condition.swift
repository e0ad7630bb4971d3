/// Whether a rule applies, for a viewer who does not ask for reduced motion and for one who does.
package struct Condition {
    package let normal: Certainty
    let reduced: Certainty

    static let always = Condition(normal: .yes, reduced: .yes)
    static let unknown = Condition(normal: .maybe, reduced: .maybe)
    static let never = Condition(normal: .no, reduced: .no)
    static let reducedMotion = Condition(normal: .no, reduced: .yes)

    package var isOnlyForReducedMotion: Bool { normal == .no && reduced != .no }
    var negated: Condition { Condition(normal: normal.negated, reduced: reduced.negated) }

    func certainty(in scenario: Scenario) -> Certainty { scenario.reducesMotion ? reduced : normal }

    func and(_ other: Condition) -> Condition {
        Condition(normal: min(normal, other.normal), reduced: min(reduced, other.reduced))
    }

    func or(_ other: Condition) -> Condition {
        Condition(normal: max(normal, other.normal), reduced: max(reduced, other.reduced))
    }
}
