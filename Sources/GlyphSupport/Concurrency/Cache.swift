/// Values that are made once for each key, and shared between threads.
///
/// When it is full, it forgets the key that has gone longest without being asked for.
package struct Cache<Key: Hashable & Sendable, Value: Sendable>: Sendable {
    private struct Entry {
        let value: Value
        /// The number of the request that last asked for it.
        var lastUse: Int
    }

    private struct State {
        var entries: [Key: Entry] = [:]
        var requestCount = 0

        mutating func removeLeastRecentlyUsed() {
            guard let oldest = entries.min(by: { $0.value.lastUse < $1.value.lastUse }) else { return }
            entries[oldest.key] = nil
        }
    }

    private let capacity: Int
    private let state = Locked(State())

    /// - Parameter capacity: The most values to keep.
    package init(capacity: Int) { self.capacity = capacity }

    /// In no order.
    package var values: [Value] { state.withLock { $0.entries.values.map(\.value) } }

    /// The value for `key`. Other threads wait while `make` makes it.
    package func value<Failure>(for key: Key, make: () throws(Failure) -> Value) throws(Failure) -> Value {
        try state.withLock { state throws(Failure) in
            state.requestCount += 1
            let value = if let entry = state.entries[key] { entry.value } else { try make() }
            state.entries[key] = Entry(value: value, lastUse: state.requestCount)
            if state.entries.count > capacity { state.removeLeastRecentlyUsed() }
            return value
        }
    }
}
