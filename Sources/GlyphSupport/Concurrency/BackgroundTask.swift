import Dispatch

/// Work that runs on another core while the caller goes on.
package struct BackgroundTask<Value: Sendable>: Sendable {
    /// The result replaces the closure, which frees what it captured even while the task is still queued.
    private enum State {
        case pending(@Sendable () throws(Diagnostic) -> Value)
        case done(Result<Value, Diagnostic>)
    }

    private enum Stage {
        case queued, running, finished
    }

    /// It is locked for as long as the work runs.
    private let state: Locked<State>
    private let stage = Locked(Stage.queued)

    package init(_ work: @escaping @Sendable () throws(Diagnostic) -> Value) {
        self.init(on: Workers.areAvailable ? .global() : nil, work)
    }

    /// With no queue, the work is left until its result is asked for.
    init(on queue: DispatchQueue?, _ work: @escaping @Sendable () throws(Diagnostic) -> Value) {
        state = Locked(.pending(work))
        queue?.async { [self] in runIfQueued() }
    }

    var isRunning: Bool { stage.withLock { $0 == .running } }

    /// The work's result. If no other thread has started the work yet, the caller's thread does it.
    package func wait() throws(Diagnostic) -> Value {
        try state.withLock { state in
            switch state {
            case .done(let result): return result
            case .pending(let work):
                stage.withLock { $0 = .running }
                let result = Result(catching: work)
                state = .done(result)
                stage.withLock { $0 = .finished }
                return result
            }
        }.get()
    }

    /// Drops the work if it has not started, and waits for its end if it has.
    package func abandon() {
        state.withLock { $0 = .done(.failure(Cancellation.fault)) }
    }

    /// Does the work on this thread, unless another has started it.
    func runIfQueued() {
        let isClaimed = stage.withLock { stage in
            guard stage == .queued else { return false }
            stage = .running
            return true
        }
        if isClaimed { _ = try? wait() }
    }
}
