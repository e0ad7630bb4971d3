import GlyphSupport
import Testing

struct CacheTests {
    /// The keys for which a cache had to make a value, when it was asked for `keys` in turn.
    func misses(asking keys: String, capacity: Int) -> String {
        let cache = Cache<Character, Character>(capacity: capacity)
        var misses = ""
        for key in keys {
            _ = cache.value(for: key) {
                misses.append(key)
                return key
            }
        }
        return misses
    }

    @Test func aValueIsMadeOnce() {
        #expect(misses(asking: "abab", capacity: 2) == "ab")
    }

    @Test func aFullCacheForgetsTheOldestKey() {
        #expect(misses(asking: "abcba", capacity: 2) == "abca")
    }

    @Test func askingAgainKeepsAKey() {
        #expect(misses(asking: "abacab", capacity: 2) == "abcb")
    }

    @Test func noMoreThanTheCapacityIsKept() {
        let cache = Cache<Int, Int>(capacity: 3)
        for key in 1...10 { _ = cache.value(for: key) { key } }
        #expect(cache.values.sorted() == [8, 9, 10])
    }

    @Test func anErrorIsNotKeptAndEvictsNothing() {
        let cache = Cache<Int, Int>(capacity: 1)
        _ = cache.value(for: 1) { 10 }
        #expect(throws: Diagnostic.self) { try cache.value(for: 2) { throw Diagnostic("no value") } }
        #expect(cache.values == [10])
        #expect(cache.value(for: 2) { 20 } == 20)
    }

    @Test func threadsShareOneValue() {
        let cache = Cache<String, Int>(capacity: 1)
        let values = Array(0..<64).concurrentMap { number in cache.value(for: "key") { number } }
        #expect(Set(values).count == 1)
    }
}
