import CGlyphEvent
import GlyphPlatform
import GlyphSupport

/// An HTTP server on libevent. One thread reads and writes all sockets, and hands slow work to queues.
package final class HTTPServer {
    package struct Options {
        package var host = "127.0.0.1"
        /// 0 for any free one.
        package var port: UInt16 = 8080
        /// Names to answer to, beside those of loopback.
        package var allowedHosts: [String] = []
        /// What the refusal of any other name ends with.
        package var adviceOnHosts = ""
        /// The path at which a load balancer probes the server. It calls that by its address, and not by a name.
        package var probePath: String?
        /// The seconds for which work may wait in its queue, and then for which it may run.
        package var timeout = 5.0
        /// Takes one line for each request.
        package var log: ((String) -> Void)?

        package init() {}
    }

    /// A request that has not been answered yet.
    private struct Exchange {
        let pointer: OpaquePointer
        let request: Request
        let connection: Connection
        let peer: String
        let start = ContinuousClock.now
    }

    private static let cacheBytes = 32 << 20
    private static let sweepMilliseconds = 200
    /// Bytes of a path that a line of the log shows.
    private static let loggedBytes = 500

    private let options: Options
    private let handle: (Request) -> Handling
    private let loop: EventLoop
    private let listener: Listener
    private let connections: ConnectionTable
    private let hostNames: HostNames
    private let results: Mailbox<(number: Int, handling: Handling)>
    private var cache = ResponseCache(byteLimit: cacheBytes)
    /// Those that are queued or being worked on, by their numbers.
    private var exchanges: [Int: Exchange] = [:]
    private var exchangeCount = 0
    private var isStopping = false

    /// Starts to listen. Unless a response may never be kept, it must follow from the request's target alone.
    package init(options: Options, handle: @escaping (Request) -> Handling) throws(Diagnostic) {
        self.options = options
        self.handle = handle
        loop = try EventLoop()
        results = try Mailbox()
        listener = try Listener(on: loop, host: options.host, port: options.port)
        let http = listener.http
        connections = ConnectionTable(http: http, loop: loop)
        hostNames = HostNames(
            allowing: options.allowedHosts, isOnLoopback: HostNames.isLoopback(listener.host))

        // libevent's own refusals name no limit, so it is left only the requests that are far past ours.
        evhttp_set_allowed_methods(http, .max)
        evhttp_set_max_headers_size(http, 4 * Request.targetLimit)
        evhttp_set_max_body_size(http, 2 * Request.bodyLimit)
        evhttp_set_flags(http, EVHTTP_SERVER_LINGERING_CLOSE)
        evhttp_set_gencb(
            http,
            { request, context in
                guard let request, let context else { return }
                Unmanaged<HTTPServer>.fromOpaque(context).takeUnretainedValue().receive(request)
            }, Unmanaged.passUnretained(self).toOpaque())

        signal(SIGPIPE, SIG_IGN)
        for number in [SIGTERM, SIGINT] { loop.onSignal(number, stop) }
        loop.every(milliseconds: Self.sweepMilliseconds, sweep)
        results.deliver(on: loop, to: finish)
    }

    /// The URL at which this machine reaches the server.
    package var address: String {
        let isEverywhere = ["0.0.0.0", "[::]"].contains(listener.host)
        return "http://\(isEverywhere ? "localhost" : listener.host):\(listener.port)/"
    }

    /// Serves until SIGTERM or SIGINT, and then finishes the requests in hand. A second signal ends it at once.
    package func run() { loop.run() }

    private func stop() {
        guard !isStopping else { return loop.stop() }
        isStopping = true
        listener.close()
        sweep()
    }

    private func sweep() {
        connections.sweep(isStopping: isStopping)
        if isStopping, connections.isEmpty { loop.stop() }
    }

    private func receive(_ pointer: OpaquePointer) {
        guard let connection = connections.connection(of: pointer) else {
            return evhttp_send_error(pointer, HTTP_SERVUNAVAIL, nil)
        }
        let request = Request(evhttp: pointer)
        let exchange = Exchange(
            pointer: pointer, request: request, connection: connection,
            peer: options.log == nil ? "" : connection.peer)
        if let refusal = refusal(of: request) { return send(refusal, in: exchange) }

        let key = ResponseCache.Key(request)
        let isReading = request.method == .get || request.method == .head
        if isReading, let known = cache.response(for: key) { return send(known, in: exchange) }
        proceed(with: handle(request).finished(acceptsGzip: key.acceptsGzip), in: exchange)
    }

    private func proceed(with handling: Handling, in exchange: Exchange) {
        switch handling {
        case .reply(let response):
            cache.store(response, for: ResponseCache.Key(exchange.request))
            send(response, in: exchange)
        case .work(let queue, let work):
            start(work, on: queue, for: exchange)
        }
    }

    private func refusal(of request: Request) -> Response? {
        let isProbe = request.path == options.probePath && request.host.map(HostNames.isAddress) == true
        guard isProbe || hostNames.allow(request.host) else {
            return Response(
                line:
                    "\((request.host ?? "").quoted) is not among this server's allowed hosts\(options.adviceOnHosts)",
                status: .forbidden)
        }
        guard request.target.count <= Request.targetLimit else {
            return Response(
                line: "the URL is longer than the limit of \(Request.targetLimit >> 10) kB",
                status: .targetTooLong)
        }
        guard request.body.count <= Request.bodyLimit else {
            return Response(
                line: "the body is larger than the limit of \(Request.bodyLimit >> 20) MB",
                status: .contentTooLarge)
        }
        return nil
    }

    private func start(_ work: @escaping Handling.Work, on queue: WorkQueue, for exchange: Exchange) {
        exchangeCount += 1
        let number = exchangeCount
        let timeout = Duration.seconds(options.timeout)
        let latestStart = exchange.start + timeout
        let presence = exchange.connection.presence
        let acceptsGzip = exchange.request.acceptsGzip
        let isQueued = queue.add { [results] in
            let deadline = ContinuousClock.now + timeout
            let cancellation = Cancellation { presence.isGone.load(ordering: .relaxed) || .now > deadline }
            let isTooLate = .now > latestStart || cancellation.isRequested
            let handling = isTooLate ? .reply(.busy) : work(cancellation)
            results.post((number, handling.finished(acceptsGzip: acceptsGzip)))
        }
        guard isQueued else { return send(.busy, in: exchange) }
        exchange.connection.startWorking()
        exchanges[number] = exchange
    }

    private func finish(_ result: (number: Int, handling: Handling)) {
        guard let exchange = exchanges.removeValue(forKey: result.number) else { return }
        proceed(with: result.handling, in: exchange)
    }

    private func send(_ finished: Response, in exchange: Exchange) {
        let request = exchange.request
        var response = finished
        if let tag = response.tag, !request.knownTags.isEmpty, request.knows(tag: tag) {
            response.status = .notModified
        }
        // If the connection has closed, sending only frees the request.
        if connections.connection(of: exchange.pointer) != nil {
            exchange.connection.startSending(byteCount: response.body.count, answering: exchange.pointer)
        }
        let byteCount = response.send(
            answering: exchange.pointer, isHead: request.method == .head, closesConnection: isStopping)
        options.log?(Self.logLine(for: exchange, status: response.status, byteCount: byteCount))
    }

    private static func logLine(for exchange: Exchange, status: Response.Status, byteCount: Int) -> String {
        let visible = UInt8(ascii: "!")...UInt8(ascii: "~")
        // A query may hold a reader's name, and so stays out of the log.
        let path = String(decoding: exchange.request.path.utf8.prefix(loggedBytes), as: UTF8.self)
            .percentEncoded { !visible.contains($0) }
        let milliseconds = (ContinuousClock.now - exchange.start) / .milliseconds(1)
        let fields = [
            Date.now.ISO8601Format(), exchange.peer, exchange.request.method.rawValue, path,
            String(status.rawValue),
            "\(byteCount)B", milliseconds.decimal(places: 1) + "ms",
        ]
        return fields.joined(separator: " ")
    }
}

/// What is done about a request.
package enum Handling: Sendable {
    /// It is asked to stop at its deadline, or when the client has left. It may hand the request on to another queue.
    package typealias Work = @Sendable (Cancellation) -> Handling

    /// An answer that takes no time to make.
    case reply(Response)
    /// Work for another thread.
    case work(on: WorkQueue, Work)

    /// With any response as it goes to one client.
    func finished(acceptsGzip: Bool) -> Handling {
        guard case .reply(let response) = self else { return self }
        return .reply(response.finished(acceptsGzip: acceptsGzip))
    }
}
