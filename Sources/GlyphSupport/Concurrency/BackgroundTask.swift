import Dispatch

/// Work that runs on another core while the caller goes on.
package struct BackgroundTask<Value: Sendable>: Sendable {
    /// The work is let go once it is done, though its turn in the queue may be yet to come.
    private enum State {
        case pending(@Sendable () throws(Diagnostic) -> Value)
        case done(Result<Value, Diagnostic>)
    }

    private let state: Locked<State>

    package init(_ work: @escaping @Sendable () throws(Diagnostic) -> Value) {
        state = Locked(.pending(work))
        if Workers.areAvailable { DispatchQueue.global().async { [self] in _ = try? wait() } }
    }

    /// The work's result. If no core has taken it up yet, the caller does it, and so never waits in vain.
    package func wait() throws(Diagnostic) -> Value {
        try state.withLock { state in
            switch state {
            case .done(let result): return result
            case .pending(let work):
                let result = Result(catching: work)
                state = .done(result)
                return result
            }
        }.get()
    }
}
