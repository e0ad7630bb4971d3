import GlyphPlatform
import GlyphSupport
import Synchronization

/// Holds off Ctrl-C and its kin, so that work can stop at a safe place and leave no staged file behind.
enum Interruption {
    /// A signal handler can touch only an atomic, so this is the signal's number, and 0 while there is none.
    private static let receivedSignal = Atomic<Int32>(0)
    private static let signals = [SIGINT, SIGTERM, SIGHUP]

    /// Asks work to stop once a signal has come.
    static let cancellation = Cancellation { receivedSignal.load(ordering: .relaxed) != 0 }

    /// Runs `work`, and then lets a signal that came meanwhile end the process. A second one ends it at once.
    static func deferred<Result>(_ work: () throws -> Result) rethrows -> Result {
        // A static is set up when it is first used, which must not be within a handler.
        _ = cancellation.isRequested
        let previousHandlers = signals.map(holdOff)
        defer {
            for (number, handler) in zip(signals, previousHandlers) { signal(number, handler) }
            let number = receivedSignal.exchange(0, ordering: .relaxed)
            if number != 0 { raise(number) }
        }
        return try work()
    }

    /// Returns the handler that the signal had.
    private static func holdOff(_ number: Int32) -> sig_t? {
        let previous = signal(number) { number in
            Interruption.receivedSignal.store(number, ordering: .relaxed)
            signal(number, SIG_DFL)
        }
        // One that is ignored, as under nohup, stays ignored.
        let wasIgnored = unsafeBitCast(previous, to: Int.self) == unsafeBitCast(SIG_IGN, to: Int.self)
        if wasIgnored { signal(number, SIG_IGN) }
        return previous
    }
}
