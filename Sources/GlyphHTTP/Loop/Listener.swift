import CGlyphEvent
import GlyphPlatform
import GlyphSupport

/// The socket on which connections arrive.
struct Listener {
    /// libevent asks for 128, which a burst of clients overflows.
    private static let backlog: Int32 = 1024

    /// The address in numbers, as a URL spells it.
    let host: String
    let port: Int
    /// libevent's HTTP server, which reads what arrives.
    let http: OpaquePointer
    private let handle: OpaquePointer

    /// - Parameter port: 0 for any free one.
    init(on loop: EventLoop, host: String, port: UInt16) throws(Diagnostic) {
        guard let http = evhttp_new(loop.base) else { throw Diagnostic("cannot start libevent") }
        let bareHost = host.filter { $0 != "[" && $0 != "]" }
        errno = 0
        guard let handle = evhttp_bind_socket_with_handle(http, bareHost, port) else {
            let failure = Self.failure(errno, host: host, port: port)
            evhttp_free(http)
            throw failure
        }
        self.http = http
        self.handle = handle
        let descriptor = evhttp_bound_socket_get_fd(handle)
        listen(descriptor, Self.backlog)
        var isOn: Int32 = 1
        setsockopt(descriptor, Int32(IPPROTO_TCP), TCP_NODELAY, &isOn, socklen_t(MemoryLayout<Int32>.size))
        (self.host, self.port) = Self.address(of: descriptor)
    }

    func close() { evhttp_del_accept_socket(http, handle) }

    private static func failure(_ code: Int32, host: String, port: UInt16) -> Diagnostic {
        switch code {
        case EADDRINUSE:
            Diagnostic(
                "port \(port) is in use", hint: "choose another, or 0 for any free one", remedy: .chooseAPort)
        case EACCES:
            Diagnostic(
                "only an administrator may listen on port \(port)", hint: "choose one above 1023",
                remedy: .chooseAPort)
        default:
            Diagnostic(
                "cannot listen on \(host.quoted)",
                hint: "give an address of this machine, or 0.0.0.0 for all of them")
        }
    }

    private static func address(of descriptor: Int32) -> (host: String, port: Int) {
        var storage = sockaddr_storage()
        var length = socklen_t(MemoryLayout<sockaddr_storage>.size)
        var host = [CChar](repeating: 0, count: Int(NI_MAXHOST))
        var port = [CChar](repeating: 0, count: Int(NI_MAXSERV))
        withUnsafeMutablePointer(to: &storage) { storage in
            storage.withMemoryRebound(to: sockaddr.self, capacity: 1) { address in
                getsockname(descriptor, address, &length)
                getnameinfo(
                    address, length, &host, socklen_t(host.count), &port, socklen_t(port.count),
                    NI_NUMERICHOST | NI_NUMERICSERV)
            }
        }
        func text(_ characters: [CChar]) -> String {
            String(decoding: characters.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self)
        }
        let isVersion6 = Int32(storage.ss_family) == AF_INET6
        return (isVersion6 ? "[\(text(host))]" : text(host), Int(text(port)) ?? 0)
    }
}
