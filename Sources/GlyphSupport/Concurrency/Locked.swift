import Dispatch

/// State that one thread at a time may use.
///
/// It uses a semaphore because, on Linux, a `Mutex` spins while it waits and ThreadSanitizer cannot follow it.
package final class Locked<State: Sendable>: @unchecked Sendable {
    private let semaphore = DispatchSemaphore(value: 1)
    private var state: State

    package init(_ state: State) { self.state = state }

    package func withLock<Result, Failure>(_ body: (inout State) throws(Failure) -> Result) throws(Failure)
        -> Result
    {
        semaphore.wait()
        defer { semaphore.signal() }
        return try body(&state)
    }
}
