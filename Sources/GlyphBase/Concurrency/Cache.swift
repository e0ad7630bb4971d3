/// Values that are made once for each key, and shared between threads.
package struct Cache<Key: Hashable & Sendable, Value: Sendable>: Sendable {
    private let storage = Guarded<[Key: Value]>([:])

    package init() {}

    /// In no order.
    package var values: [Value] { storage.withLock { Array($0.values) } }

    /// The value for `key`. Other threads wait while `make` makes it.
    package func value<Failure>(for key: Key, make: () throws(Failure) -> Value) throws(Failure) -> Value {
        try storage.withLock { values throws(Failure) in
            if let value = values[key] { return value }
            let value = try make()
            values[key] = value
            return value
        }
    }
}
