/// Lets long work find out, now and then, whether it should stop.
package struct Cancellation: Sendable {
    package static let never = Cancellation { false }

    /// What cancelled work throws.
    package static let fault = Diagnostic("the work was cancelled")

    private let condition: @Sendable () -> Bool

    package init(when isRequested: @escaping @Sendable () -> Bool) { condition = isRequested }

    package var isRequested: Bool { condition() }

    /// Throws if the work should stop.
    package func check() throws(Diagnostic) {
        if isRequested { throw Self.fault }
    }
}
