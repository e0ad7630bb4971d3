/// The question that long work asks now and then: whether anybody still wants its result.
package struct Cancellation: Sendable {
    package static let never = Cancellation { false }

    private let question: @Sendable () -> Bool

    package init(when isRequested: @escaping @Sendable () -> Bool) { question = isRequested }

    package var isRequested: Bool { question() }

    /// Throws if the work should stop.
    package func check() throws(Diagnostic) {
        if isRequested { throw Diagnostic("the work was cancelled") }
    }
}
