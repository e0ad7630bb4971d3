import Foundation

/// A way to send WebDriver commands to a browser.
protocol Remote {
    /// - Parameters:
    ///   - path: The command's endpoint within a session.
    ///   - name: The same command as Marionette calls it.
    ///   - body: `nil` for a GET.
    func send(_ path: String, _ name: String, _ body: [String: Any]?) throws -> Any
}

/// WebDriver over HTTP, as Chromium's and WebKit's drivers speak it.
struct HTTPRemote: Remote {
    private let port: Int
    private var prefix = ""

    init(port: Int, capabilities: [String: Any]) throws {
        self.port = port
        try eventually("the driver") { Socket.connected(to: port) }
        let session =
            try send("session", "", ["capabilities": ["alwaysMatch": capabilities]]) as? [String: Any]
        prefix = "session/\(session?["sessionId"] as? String ?? "")/"
    }

    func send(_ path: String, _ name: String, _ body: [String: Any]?) throws -> Any {
        guard let socket = Socket.connected(to: port) else { throw TestFailure("the driver has gone") }
        let payload = try body.map { [UInt8](try JSONSerialization.data(withJSONObject: $0)) } ?? []
        let head = "\(body == nil ? "GET" : "POST") /\(prefix)\(path) HTTP/1.1\r\nHost: 127.0.0.1:\(port)\r\n"
        try socket.write(
            (head + "Content-Type: application/json\r\nContent-Length: \(payload.count)\r\n\r\n").utf8
                + payload)
        let headers = try socket.read(until: "\r\n\r\n").lowercased()
        let length = headers.firstMatch(of: /content-length: *(\d+)/).flatMap { Int($0.1) } ?? 0
        let reply = try JSONSerialization.jsonObject(with: Data(socket.read(count: length))) as? [String: Any]
        guard headers.hasPrefix("http/1.1 200") else { throw TestFailure("\(path): \(reply ?? [:])") }
        return reply?["value"] ?? NSNull()
    }
}

/// Firefox's own protocol, which needs no driver: JSON messages, each after its length and a colon.
struct MarionetteRemote: Remote {
    private let socket: Socket

    init(port: Int) throws {
        socket = try eventually("Firefox") { Socket.connected(to: port) }
        _ = try receive()
        _ = try send("", "NewSession", [:])
    }

    func send(_ path: String, _ name: String, _ body: [String: Any]?) throws -> Any {
        let parameters = body ?? ["full": false]
        let message = try JSONSerialization.data(
            withJSONObject: [0, 1, "WebDriver:" + name, parameters] as [Any])
        try socket.write("\(message.count):".utf8 + [UInt8](message))
        guard let reply = try receive() as? [Any], reply.count == 4 else {
            throw TestFailure("\(name): no reply")
        }
        guard reply[2] is NSNull else { throw TestFailure("\(name): \(reply[2])") }
        return (reply[3] as? [String: Any])?["value"] ?? reply[3]
    }

    private func receive() throws -> Any {
        try JSONSerialization.jsonObject(with: Data(socket.read(count: Int(socket.read(until: ":")) ?? 0)))
    }
}
