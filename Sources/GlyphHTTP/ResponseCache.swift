/// Finished responses, up to a total size. One thread uses it.
///
/// It keeps two generations, and drops the older one whole when the newer one is full. A response that is asked for
/// moves to the newer one, so those in use stay, and no call searches for one to drop.
package struct ResponseCache {
    package struct Key: Hashable, Sendable {
        let target: [UInt8]
        let acceptsGzip: Bool

        package init(_ request: Request) {
            target = request.target
            acceptsGzip = request.acceptsGzip
        }

        package func hash(into hasher: inout Hasher) { target.withUnsafeBytes { hasher.combine(bytes: $0) } }
    }

    /// What an entry takes beside its target and its body, roughly.
    private static let overhead = 512

    private let generationBytes: Int
    private var newer: [Key: Response] = [:]
    private var older: [Key: Response] = [:]
    private var newerBytes = 0

    package init(byteLimit: Int) { generationBytes = byteLimit / 2 }

    package mutating func response(for key: Key) -> Response? {
        if let response = newer[key] { return response }
        guard let response = older.removeValue(forKey: key) else { return nil }
        store(response, for: key)
        return response
    }

    /// Passes over a response that must not be kept, or that would push out too many others.
    package mutating func store(_ response: Response, for key: Key) {
        let size = key.target.count + response.body.count + Self.overhead
        guard response.caching != .never, size <= generationBytes / 4 else { return }
        if newerBytes + size > generationBytes {
            older = exchange(&newer, with: [:])
            newerBytes = 0
        }
        newer[key] = response
        newerBytes += size
    }
}
