import Dispatch

/// Work that runs on another core while the caller goes on.
package final class Errand<Value: Sendable>: @unchecked Sendable {
    private let work: @Sendable () -> Value
    /// Guards `value`. A `Mutex` would spin through a wait this long.
    private let turn = DispatchSemaphore(value: 1)
    private var value: Value?

    package init(_ work: @escaping @Sendable () -> Value) {
        self.work = work
        DispatchQueue.global().async { _ = self.result }
    }

    /// Waits for the work. If no core has taken it up yet, the caller does it, and so never waits in vain.
    package var result: Value {
        turn.wait()
        defer { turn.signal() }
        let result = value ?? work()
        value = result
        return result
    }
}
