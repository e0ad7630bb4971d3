/// Yes, no, or "it depends on something that the file does not say".
enum Certainty: Comparable {
    case no, maybe, yes

    init(_ isTrue: Bool) { self = isTrue ? .yes : .no }

    var negated: Certainty { self == .maybe ? .maybe : Certainty(self == .no) }
}
