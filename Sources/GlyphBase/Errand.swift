import Dispatch
import Synchronization

/// Work that runs on another core while the caller goes on.
package final class Errand<Value: Sendable>: Sendable {
    private let work: @Sendable () -> Value
    private let value = Mutex<Value?>(nil)

    package init(_ work: @escaping @Sendable () -> Value) {
        self.work = work
        DispatchQueue.global().async { _ = self.result }
    }

    /// Waits for the work. If no core has taken it up yet, the caller does it, and so never waits in vain.
    package var result: Value {
        value.withLock { value in
            let result = value ?? work()
            value = result
            return result
        }
    }
}
