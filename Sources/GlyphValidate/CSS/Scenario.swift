/// A viewer, and whether rules that only may apply (on `:hover`, or in a dark scheme) are taken to.
struct Scenario: Hashable {
    var reducesMotion = false
    var includesPossible = false

    static let usual = Scenario()
    static let reduced = Scenario(reducesMotion: true)
    static let possible = Scenario(includesPossible: true)
}
