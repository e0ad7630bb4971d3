import Dispatch

/// Work that runs on another core while the caller goes on.
package struct BackgroundTask<Value: Sendable>: Sendable {
    /// The result replaces the closure, which frees what it captured even while the task is still queued.
    private enum State {
        case pending(@Sendable () throws(Diagnostic) -> Value)
        case done(Result<Value, Diagnostic>)
    }

    private let state: Locked<State>

    package init(_ work: @escaping @Sendable () throws(Diagnostic) -> Value) {
        state = Locked(.pending(work))
        guard Workers.areAvailable else { return }
        DispatchQueue.global().async { [self] in _ = try? wait() }
    }

    /// The work's result. If no other thread has started the work yet, the caller's thread does it.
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
