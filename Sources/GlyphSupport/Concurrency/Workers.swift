import Dispatch
import GlyphPlatform

/// Dispatch's pool of threads.
package enum Workers {
    /// Set while a thread does one of many jobs, which between them keep all cores busy.
    @TaskLocal private static var areTaken = false

    /// Whether work should be handed to other threads.
    package static var areAvailable: Bool { canStart && !areTaken }

    package static var coreCount: Int { sysconf(Int32(_SC_NPROCESSORS_ONLN)) }

    /// Starts the pool's first thread ahead of its use, as a thread is slow to start.
    package static func startEarly() {
        if areAvailable { DispatchQueue.global().async {} }
    }

    /// Does some work wholly on this thread, which saves the cost of sharing it out.
    package static func alone<Value, Failure>(_ work: () throws(Failure) -> Value) throws(Failure) -> Value {
        try $areTaken.withValue(true) { Result(catching: work) }.get()
    }
    #if os(Linux)
    /// Dispatch watches its threads through /proc, and traps if that is not mounted, as in a chroot.
    private static let canStart = access("/proc/self/stat", R_OK) == 0
    #else
    private static let canStart = true
    #endif
}

extension Array where Element: Sendable {
    /// `map`, on all cores. Of several errors, that of the earliest element is thrown.
    package func concurrentMap<Value: Sendable, Failure>(
        _ transform: @Sendable (Element) throws(Failure) -> Value
    ) throws(Failure) -> [Value] {
        guard count > 1, Workers.areAvailable else { return try map(transform) }
        let results = Locked([Result<Value, Failure>?](repeating: nil, count: count))
        DispatchQueue.concurrentPerform(iterations: count) { index in
            let result = Result { () throws(Failure) in try transform(self[index]) }
            results.withLock { $0[index] = result }
        }
        let finished = results.withLock { slots in slots.compactMap(\.self) }
        return try finished.map { result throws(Failure) in try result.get() }
    }

    /// The same, calling `progress` with the part of the elements that is done.
    package func concurrentMap<Value: Sendable>(
        progress: (@Sendable (Double) -> Void)?, _ transform: @Sendable (Element) -> Value
    ) -> [Value] {
        let doneCount = Locked(0)
        return concurrentMap { element in
            let value = transform(element)
            doneCount.withLock { done in
                done += 1
                progress?(Double(done) / Double(count))
            }
            return value
        }
    }
}
