/// How often a heading's motion plays.
public enum Repeat: Hashable, Sendable {
    /// Without end.
    case forever
    /// A number of times, from 1 up.
    case times(Int)

    /// The number of rounds, which is infinite for ``forever``.
    package var count: Double {
        if case .times(let count) = self { Double(count) } else { .infinity }
    }
}
