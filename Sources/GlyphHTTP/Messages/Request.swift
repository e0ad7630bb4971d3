import CGlyphEvent
import GlyphPlatform
import GlyphSupport

/// What a client asked for.
package struct Request: Sendable {
    package enum Method: String, Sendable {
        case get = "GET"
        case head = "HEAD"
        case post = "POST"
        case other = "OTHER"
    }

    /// The most bytes in a path and its query.
    package static let targetLimit = 32 << 10
    package static let bodyLimit = 4 << 20

    package let method: Method
    /// The path and the query, as they were sent.
    let target: [UInt8]
    /// The `Host` header, with any port.
    var host: String?
    package var body: [UInt8] = []
    var acceptedTypes = ""
    var acceptedEncodings = ""
    var knownTags = ""

    package init(_ method: Method, target: [UInt8]) {
        self.method = method
        self.target = target
    }

    init(evhttp request: OpaquePointer) {
        switch evhttp_request_get_command(request) {
        case EVHTTP_REQ_GET: method = .get
        case EVHTTP_REQ_HEAD: method = .head
        case EVHTTP_REQ_POST: method = .post
        default: method = .other
        }
        let uri = evhttp_request_get_uri(request)
        let parts = Self.parts(
            ofTarget: Array(UnsafeRawBufferPointer(start: uri, count: uri.map { strlen($0) } ?? 0)))
        target = parts.pathAndQuery

        let headers = evhttp_request_get_input_headers(request)
        func header(_ name: String) -> String? {
            evhttp_find_header(headers, name).map { String(cString: $0) }
        }
        host = parts.host ?? header("Host")
        acceptedTypes = header("Accept") ?? ""
        acceptedEncodings = header("Accept-Encoding") ?? ""
        knownTags = header("If-None-Match") ?? ""

        let buffer = evhttp_request_get_input_buffer(request)
        let count = evbuffer_get_length(buffer)
        guard count > 0 else { return }
        body = [UInt8](repeating: 0, count: count)
        evbuffer_remove(buffer, &body, count)
    }

    /// A proxy may send a whole URL, whose host then counts in place of the header (RFC 9112, section 3.2.2).
    private static func parts(ofTarget target: [UInt8]) -> (host: String?, pathAndQuery: [UInt8]) {
        let slash = UInt8(ascii: "/")
        guard target.first != slash, let schemeEnd = target.prefix(8).firstRange(of: "://".utf8) else {
            return (nil, target)
        }
        let authority = target[schemeEnd.upperBound...].prefix { !"/?".utf8.contains($0) }
        let rest = target[authority.endIndex...]
        return (
            String(decoding: authority, as: UTF8.self), rest.first == slash ? Array(rest) : [slash] + rest
        )
    }

    package var path: String { String(decoding: target.prefix { $0 != UInt8(ascii: "?") }, as: UTF8.self) }

    package var query: Query { Query(target.drop { $0 != UInt8(ascii: "?") }.dropFirst()) }

    /// Whether the client names JSON among the types that it wants, as an `<img>` never does.
    package var wantsJSON: Bool { Self.list(acceptedTypes, accepts: "application/json") }

    var acceptsGzip: Bool { Self.list(acceptedEncodings, accepts: "gzip") }

    /// Whether the client has the response with this entity tag. A proxy may have made the tag a weak one.
    func knows(tag: String) -> Bool {
        knownTags.split(separator: ",").map(\.trimmed).contains { [tag, "W/" + tag, "*"].contains($0) }
    }

    /// Whether a list such as `gzip, br;q=0` has an item, and does not give it a weight of 0.
    private static func list(_ list: String, accepts name: String) -> Bool {
        list.split(separator: ",").contains { item in
            let parts = item.split(separator: ";").map { $0.trimmed.lowercased() }
            let isRefused = parts.contains { $0.hasPrefix("q=") && Double($0.dropFirst(2)) == 0 }
            return parts.first == name && !isRefused
        }
    }
}
