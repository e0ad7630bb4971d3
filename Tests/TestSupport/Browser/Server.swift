import Foundation
import Synchronization

/// A web server on loopback, for the pages that browsers are tested with.
package final class Server: Sendable {
    private struct Resource {
        let bytes: [UInt8]
        let policy: String?
    }

    private let port: Int
    private let resources = Mutex<[String: Resource]>([:])

    package static let shared = Result { try Server() }

    package init() throws {
        let listener = try Socket.listening()
        port = listener.port
        Thread.detachNewThread { [self] in
            while true {
                guard let connection = listener.socket.accepted() else { continue }
                Thread.detachNewThread { [self] in try? respond(on: connection) }
            }
        }
    }

    /// Serves `bytes` at `path`, with a content security policy if one is given. Returns the address.
    @discardableResult
    package func put(_ bytes: [UInt8], at path: String, policy: String? = nil) -> String {
        resources.withLock { $0["/" + path] = Resource(bytes: bytes, policy: policy) }
        return "http://127.0.0.1:\(port)/\(path)"
    }

    private func respond(on connection: Socket) throws {
        let target = try connection.read(until: "\r\n\r\n").split(separator: " ").dropFirst().first ?? ""
        let path = String(target.prefix { $0 != "?" })
        let resource = resources.withLock { $0[path] }
        let types = [
            "html": "text/html; charset=utf-8", "svg": "image/svg+xml", "css": "text/css", "gif": "image/gif",
            "png": "image/png",
        ]
        let headers = [
            "HTTP/1.1 " + (resource == nil ? "404 Not Found" : "200 OK"),
            "Content-Type: "
                + (types[URL(fileURLWithPath: path).pathExtension] ?? "application/octet-stream"),
            "Content-Length: \(resource?.bytes.count ?? 0)", "Connection: close",
            resource?.policy.map { "Content-Security-Policy: " + $0 },
        ]
        try connection.write(
            (headers.compactMap { $0 }.joined(separator: "\r\n") + "\r\n\r\n").utf8 + (resource?.bytes ?? []))
    }
}

/// Serves `bytes` at a new address, so that no browser has it cached.
package func serve(_ bytes: [UInt8], as fileExtension: String, policy: String? = nil) throws -> String {
    try Server.shared.get().put(bytes, at: "\(UUID().uuidString).\(fileExtension)", policy: policy)
}
