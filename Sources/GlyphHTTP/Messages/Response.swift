import CGlyphEvent
import GlyphSupport

/// What is sent back for a request.
package struct Response: Sendable {
    package enum Status: Int, Sendable {
        case ok = 200
        case notModified = 304
        case badRequest = 400
        case forbidden = 403
        case notFound = 404
        case methodNotAllowed = 405
        case contentTooLarge = 413
        case targetTooLong = 414
        case unprocessable = 422
        case unavailable = 503
    }

    /// Who may keep a response. Each raw value is a `Cache-Control` header.
    package enum Caching: String, Sendable {
        case forADay = "public, max-age=86400"
        /// A browser asks each time whether its copy is still right.
        case whileUnchanged = "no-cache"
        /// The proxies of mail services heed different ones of these words.
        case never = "no-store, no-cache, must-revalidate, max-age=0"
    }

    /// A file that is opened by itself can run no script, and load nothing but the data within it.
    private static let inertPolicy =
        "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; sandbox"
    /// Less than this fits into one packet anyway.
    private static let leastBytesToPack = 256

    package var status: Status
    package var body: [UInt8]
    package let contentType: String
    package var caching: Caching
    package var securityPolicy = inertPolicy
    private(set) var otherHeaders: [(name: String, value: String)] = []
    /// A strong entity tag, in its quotes; `nil` until the response is finished, and if it is never kept.
    private(set) var tag: String?

    package init(_ body: [UInt8], type: String, status: Status = .ok, caching: Caching) {
        self.body = body
        self.status = status
        self.caching = caching
        contentType = type
    }

    package init(json: JSON, status: Status = .ok, caching: Caching) {
        self.init(Array(json.text.utf8), type: "application/json", status: status, caching: caching)
    }

    /// One line of plain text, which nobody keeps.
    package init(line: String, status: Status) {
        self.init(
            Array((line + "\n").utf8), type: "text/plain; charset=utf-8", status: status, caching: .never)
    }

    /// It asks the client to come again.
    package static var busy: Response {
        var response = Response(line: "the server is busy; try again in a moment", status: .unavailable)
        response.addHeader("Retry-After", "1")
        return response
    }

    /// Adds a header. Any byte of the value that is not printable ASCII is percent-encoded, and so is `%`.
    package mutating func addHeader(_ name: String, _ value: String) {
        let printable = UInt8(ascii: " ")...UInt8(ascii: "~")
        otherHeaders.append(
            (name, value.percentEncoded { !printable.contains($0) || $0 == UInt8(ascii: "%") }))
    }

    /// The response as it goes to one client: tagged, and packed if that client takes it so.
    func finished(acceptsGzip: Bool) -> Response {
        var response = self
        var suffix = ""
        if isText, body.count >= Self.leastBytesToPack {
            response.addHeader("Vary", "Accept-Encoding")
            if acceptsGzip, let packed = body.gzipped {
                response.body = packed
                response.addHeader("Content-Encoding", "gzip")
                suffix = "-gzip"
            }
        }
        if caching != .never { response.tag = "\"\(Fingerprint(body).text(length: 12))\(suffix)\"" }
        return response
    }

    private var isText: Bool { !contentType.hasPrefix("image/") || contentType.hasPrefix("image/svg") }

    /// Hands the response to libevent, which then owns the request. Returns the bytes of body that will be sent.
    func send(answering request: OpaquePointer, isHead: Bool, closesConnection: Bool) -> Int {
        let headers = evhttp_request_get_output_headers(request)
        func add(_ name: String, _ value: String) { evhttp_add_header(headers, name, value) }
        add("Cache-Control", caching.rawValue)
        add("Content-Security-Policy", securityPolicy)
        add("X-Content-Type-Options", "nosniff")
        if let tag { add("ETag", tag) }
        for (name, value) in otherHeaders { add(name, value) }
        if closesConnection { add("Connection", "close") }

        let hasContent = status != .notModified
        if hasContent {
            add("Content-Type", contentType)
            add("Content-Length", String(body.count))
        }
        // libevent would send a body in answer to HEAD too.
        let sentCount = hasContent && !isHead ? body.count : 0
        evbuffer_add(evhttp_request_get_output_buffer(request), body, sentCount)
        evhttp_send_reply(
            request, Int32(status.rawValue), status == .unprocessable ? "Unprocessable Content" : nil, nil)
        return sentCount
    }
}
