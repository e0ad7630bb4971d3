import Dispatch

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
}
