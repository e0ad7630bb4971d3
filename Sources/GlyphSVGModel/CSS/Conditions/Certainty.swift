/// Yes, no, or "it depends on something that the file does not say".
///
/// The cases are in rising order, so `min` means "and" and `max` means "or".
package enum Certainty: Comparable {
    case no, maybe, yes

    init(_ isTrue: Bool) { self = isTrue ? .yes : .no }

    var negated: Certainty {
        switch self {
        case .no: .yes
        case .maybe: .maybe
        case .yes: .no
        }
    }
}
