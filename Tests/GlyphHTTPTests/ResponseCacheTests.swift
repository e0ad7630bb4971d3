import GlyphHTTP
import TestSupport
import Testing

struct ResponseCacheTests {
    private func key(_ number: Int) -> ResponseCache.Key {
        ResponseCache.Key(Request(.get, target: Array("/\(number)".utf8)))
    }

    private func response(bytes: Int, caching: Response.Caching = .forADay) -> Response {
        Response([UInt8](repeating: 0, count: bytes), type: "image/gif", caching: caching)
    }

    @Test(arguments: 0..<5) func itStaysWithinItsLimitAndKeepsWhatIsInUse(seed: Int) {
        var random = SeededRandom(seed: seed)
        var cache = ResponseCache(byteLimit: 100_000)
        cache.store(response(bytes: 7), for: key(0))
        for number in 1...500 {
            cache.store(response(bytes: random.integer(0...20_000)), for: key(number))
            #expect(cache.response(for: key(0))?.body.count == 7)
        }
        let sizes = (1...500).map { number in
            var copy = cache
            return copy.response(for: key(number))?.body.count ?? 0
        }
        #expect((1...100_000).contains(sizes.reduce(0, +)))
    }

    @Test func whatMustNotBeKeptIsNot() {
        var cache = ResponseCache(byteLimit: 100_000)
        cache.store(response(bytes: 7, caching: .never), for: key(0))
        #expect(cache.response(for: key(0)) == nil)
    }
}
