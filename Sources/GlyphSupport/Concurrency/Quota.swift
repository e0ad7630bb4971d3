/// Lets in the first few different keys, each as often as it comes. It bounds the caches of C libraries that never forget.
package struct Quota<Key: Hashable & Sendable>: Sendable {
    private let capacity: Int
    private let keys = Locked<Set<Key>>([])

    package init(capacity: Int) { self.capacity = capacity }

    package func admits(_ key: Key) -> Bool {
        keys.withLock { keys in
            if keys.count < capacity { keys.insert(key) }
            return keys.contains(key)
        }
    }
}
