import CGlyphEvent

extension Response {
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
