import Foundation

/// A TCP socket on the loopback interface.
package final class Socket: @unchecked Sendable {
    private let descriptor: Int32
    private var unread: [UInt8] = []

    private init(descriptor: Int32) { self.descriptor = descriptor }

    private convenience init() {
        self.init(descriptor: socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0))
    }

    deinit { close(descriptor) }

    package static func connected(to port: Int) -> Socket? {
        let socket = Socket()
        var limit = timeval(tv_sec: 200, tv_usec: 0)
        setsockopt(socket.descriptor, SOL_SOCKET, SO_RCVTIMEO, &limit, socklen_t(MemoryLayout<timeval>.size))
        return withAddress(port: port, { connect(socket.descriptor, $0, $1) }).status == 0 ? socket : nil
    }

    /// A socket that listens on a port of the system's choosing.
    package static func listening() throws -> (socket: Socket, port: Int) {
        let socket = Socket()
        let bound = withAddress(port: 0) { address, length in
            var length = length
            return bind(socket.descriptor, address, length) | getsockname(socket.descriptor, address, &length)
        }
        guard bound.status == 0, listen(socket.descriptor, 64) == 0 else {
            throw TestFailure("cannot listen on loopback")
        }
        return (socket, bound.port)
    }

    func accepted() -> Socket? {
        let connection = accept(descriptor, nil, nil)
        _ = fcntl(connection, F_SETFD, FD_CLOEXEC)
        return connection < 0 ? nil : Socket(descriptor: connection)
    }

    package func write(_ bytes: [UInt8]) throws {
        var rest = bytes[...]
        while !rest.isEmpty {
            let sent = rest.withUnsafeBytes {
                send(descriptor, $0.baseAddress, $0.count, Int32(MSG_NOSIGNAL))
            }
            guard sent > 0 else { throw TestFailure("the connection closed") }
            rest = rest.dropFirst(sent)
        }
    }

    func read(count: Int) throws -> [UInt8] {
        while unread.count < count { try receive() }
        defer { unread.removeFirst(count) }
        return Array(unread[..<count])
    }

    /// Reads up to and including `delimiter`, and returns what came before it.
    func read(until delimiter: String) throws -> String {
        while true {
            if let range = unread.prefix(8192).firstRange(of: delimiter.utf8) {
                return String(decoding: try read(count: range.upperBound)[..<range.lowerBound], as: UTF8.self)
            }
            try receive()
        }
    }

    /// Whatever comes until the other end closes.
    package func readToEnd() -> [UInt8] {
        while (try? receive()) != nil {}
        defer { unread = [] }
        return unread
    }

    private func receive() throws {
        var buffer = [UInt8](repeating: 0, count: 1 << 16)
        let count = recv(descriptor, &buffer, buffer.count, 0)
        guard count > 0 || count < 0 && errno == EINTR else {
            throw TestFailure("the connection closed or timed out")
        }
        unread += buffer[..<max(count, 0)]
    }

    private static func withAddress(port: Int, _ body: (UnsafeMutablePointer<sockaddr>, socklen_t) -> Int32)
        -> (status: Int32, port: Int)
    {
        var address = sockaddr_in()
        address.sin_family = sa_family_t(AF_INET)
        address.sin_port = UInt16(port).bigEndian
        address.sin_addr.s_addr = INADDR_LOOPBACK.bigEndian
        let status = withUnsafeMutablePointer(to: &address) {
            $0.withMemoryRebound(to: sockaddr.self, capacity: 1) {
                body($0, socklen_t(MemoryLayout<sockaddr_in>.size))
            }
        }
        return (status, Int(UInt16(bigEndian: address.sin_port)))
    }
}
