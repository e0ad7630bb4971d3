/// Lets long work find out, now and then, whether it should stop.
package struct Cancellation: Sendable {
    package static let never = Cancellation { false }

    /// What cancelled work throws.
    package static let fault = Diagnostic("the work was cancelled")

    /// The cancellation of the work that this thread is doing. Stages that never leave their thread ask this one, and need not be
    /// handed any.
    @TaskLocal package static var current = never

    private let condition: @Sendable () -> Bool

    package init(when isRequested: @escaping @Sendable () -> Bool) { condition = isRequested }

    package var isRequested: Bool { condition() }

    /// Throws if the work should stop.
    package func check() throws(Diagnostic) {
        if isRequested { throw Self.fault }
    }

    /// Runs `work` with this as the current one. Work that is cancelled may cut corners, so its result is never returned.
    package func governing<Value>(_ work: () throws(Diagnostic) -> Value) throws(Diagnostic) -> Value {
        let result = Self.$current.withValue(self) { Result(catching: work) }
        try check()
        return try result.get()
    }
}
