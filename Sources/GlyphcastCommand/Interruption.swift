import GlyphPlatform
import Synchronization

/// Holds off Ctrl-C and its kin, so that work can stop at a safe place and leave no draft behind.
enum Interruption {
    private static let received = Atomic<Int32>(0)
    private static let signals = [SIGINT, SIGTERM, SIGHUP]

    static var isRequested: Bool { received.load(ordering: .relaxed) != 0 }

    /// Runs `work`, and then lets a signal that came meanwhile end the process. A second one ends it at once.
    static func deferred<Result>(_ work: () throws -> Result) rethrows -> Result {
        _ = isRequested  // A handler must not be the first to touch the flag.
        let previous = signals.map { number in
            let previous = signal(number) { number in
                Interruption.received.store(number, ordering: .relaxed)
                signal(number, SIG_DFL)
            }
            // One that is ignored, as under nohup, stays ignored.
            if unsafeBitCast(previous, to: Int.self) == unsafeBitCast(SIG_IGN, to: Int.self) {
                signal(number, SIG_IGN)
            }
            return previous
        }
        defer {
            for (number, handler) in zip(signals, previous) { signal(number, handler) }
            if case let number = received.exchange(0, ordering: .relaxed), number != 0 { raise(number) }
        }
        return try work()
    }
}
