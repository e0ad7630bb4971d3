import Dispatch

/// Work that runs on another core while the caller goes on.
package struct Errand<Value: Sendable>: Sendable {
    private let work: @Sendable () throws(Diagnostic) -> Value
    private let outcome = Guarded<Result<Value, Diagnostic>?>(nil)

    package init(_ work: @escaping @Sendable () throws(Diagnostic) -> Value) {
        self.work = work
        if Workers.areAvailable { DispatchQueue.global().async { [self] in _ = try? wait() } }
    }

    /// The work's result. If no core has taken it up yet, the caller does it, and so never waits in vain.
    package func wait() throws(Diagnostic) -> Value {
        try outcome.withLock { outcome in
            let result = outcome ?? Result(catching: work)
            outcome = result
            return result
        }.get()
    }
}
