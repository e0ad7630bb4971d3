import Dispatch
import GlyphPlatform
import GlyphSupport

/// Threads of their own, with a line of bounded length before them. It lasts as long as the process.
package final class WorkQueue: Sendable {
    /// As large as that of a program's main thread, on which the command does the same work.
    private static let stackBytes = 8 << 20
    /// The "nice" value of threads that give way. Against one busy thread they get a quarter of a core. With less, any
    /// other program on the machine would make their work miss its deadline.
    private static let lowPriority: Int32 = 5

    private let waiting = Locked<[@Sendable () -> Void]>([])
    private let waitingCount = DispatchSemaphore(value: 0)
    private let capacity: Int
    private let givesWay: Bool

    /// - Parameters:
    ///   - capacity: The most pieces of work that may wait.
    ///   - givesWay: Whether other threads get the cores first.
    package init(threadCount: Int, capacity: Int, givesWay: Bool) throws(Diagnostic) {
        self.capacity = capacity
        self.givesWay = givesWay
        for _ in 0..<threadCount { try startThread() }
    }

    /// Returns whether there was room.
    func add(_ work: @escaping @Sendable () -> Void) -> Bool {
        waiting.withLock { waiting in
            guard waiting.count < capacity else { return false }
            waiting.append(work)
            waitingCount.signal()
            return true
        }
    }

    // Dispatch's threads are shared, so none of them could be given a lower priority.
    private func startThread() throws(Diagnostic) {
        var attributes = pthread_attr_t()
        pthread_attr_init(&attributes)
        defer { pthread_attr_destroy(&attributes) }
        pthread_attr_setstacksize(&attributes, Self.stackBytes)
        #if canImport(Darwin)
        var thread: pthread_t?
        #else
        var thread = pthread_t()
        #endif
        let status = pthread_create(
            &thread, &attributes,
            { context in
                UnsafeMutableRawPointer(context).map {
                    Unmanaged<WorkQueue>.fromOpaque($0).takeRetainedValue()
                }?.work()
                return nil
            }, Unmanaged.passRetained(self).toOpaque())
        guard status == 0 else {
            throw Diagnostic("cannot start a thread: \(String(cString: strerror(status)))")
        }
    }

    private func work() {
        #if os(Linux)
        // On Linux, this sets the priority of the calling thread alone.
        if givesWay { nice(Self.lowPriority) }
        #endif
        // In a loop that has no way out, the optimiser leaves out the release of each piece of work.
        while waitingCount.wait(timeout: .distantFuture) == .success {
            let work = waiting.withLock { $0.removeFirst() }
            Workers.alone(work)
        }
    }
}
