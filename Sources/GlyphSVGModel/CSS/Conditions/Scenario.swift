/// The circumstances in which a file is viewed, which decide the rules that apply.
package struct Scenario: Hashable {
    /// Whether the viewer prefers reduced motion.
    var reducesMotion = false
    /// Whether to count rules that apply only at times, such as on `:hover` or in a dark scheme.
    var includesPossible = false

    package static let usual = Scenario()
    package static let reduced = Scenario(reducesMotion: true)
    package static let possible = Scenario(includesPossible: true)

    /// Whether a rule that applies with this certainty counts.
    func admits(_ certainty: Certainty) -> Bool {
        switch certainty {
        case .yes: true
        case .maybe: includesPossible
        case .no: false
        }
    }
}
