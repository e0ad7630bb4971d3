import Dispatch

/// State that one thread at a time may use.
///
/// On Linux a `Mutex` spins while it waits, and hands over in the kernel, where ThreadSanitizer cannot follow.
package final class Locked<State: Sendable>: @unchecked Sendable {
    private let turn = DispatchSemaphore(value: 1)
    private var state: State

    package init(_ state: State) { self.state = state }

    package func withLock<Result, Failure>(_ body: (inout State) throws(Failure) -> Result) throws(Failure)
        -> Result
    {
        turn.wait()
        defer { turn.signal() }
        return try body(&state)
    }
}
