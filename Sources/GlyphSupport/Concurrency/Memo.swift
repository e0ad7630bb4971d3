/// Values that are slow to make and depend only on their keys, shared between threads.
///
/// Unlike a ``Cache``, it lets other threads go on while a value is made, so two may make the same one. When it is
/// full, it forgets all.
package struct Memo<Key: Hashable & Sendable, Value: Sendable>: Sendable {
    private struct State {
        var values: [Key: Value] = [:]
        var byteCount = 0
    }

    /// A guess, so that many small values fill it too.
    private static var bytesForKey: Int { 1024 }

    private let byteLimit: Int
    private let byteCount: @Sendable (Value) -> Int
    private let state = Locked(State())

    /// - Parameter byteCount: About how much memory a value takes.
    package init(byteLimit: Int, byteCount: @escaping @Sendable (Value) -> Int) {
        self.byteLimit = byteLimit
        self.byteCount = byteCount
    }

    package func value<Failure>(for key: Key, make: () throws(Failure) -> Value) throws(Failure) -> Value {
        if let known = state.withLock({ $0.values[key] }) { return known }
        let value = try make()
        state.withLock { state in
            if state.byteCount > byteLimit { state = State() }
            state.values[key] = value
            state.byteCount += byteCount(value) + Self.bytesForKey
        }
        return value
    }
}
