import Foundation

/// `glyphcast serve` on a free port of loopback. It ends when it is released.
package final class RunningService {
    package let process: Subprocess
    package let port: Int
    private var isStopped = false

    /// Unless the options say otherwise, it has all the time that a debug build on a busy machine needs.
    package init(_ options: [String] = []) throws {
        let patience = options.contains("--timeout") ? [] : ["--timeout", "150"]
        let process = try Subprocess([Project.executable, "serve", "--port", "0"] + patience + options)
        self.process = process
        port = try eventually("the server's address") {
            process.outputSoFar.firstMatch(of: /http:\/\/127\.0\.0\.1:(\d+)\/\n/).flatMap { Int($0.1) }
        }
    }

    deinit { if !isStopped { _ = try? process.stop() } }

    package var address: String { "http://127.0.0.1:\(port)" }

    package func get(_ target: String, headers: [String: String] = [:]) throws -> Reply {
        try Call(port: port, target, headers: headers).reply()
    }

    package func stop(with signal: Int32) throws -> Subprocess.Result {
        isStopped = true
        return try process.stop(with: signal)
    }
}

/// A request that has been sent, on a connection of its own. The connection closes when it is released.
package struct Call {
    private let socket: Socket

    package init(
        port: Int, method: String = "GET", _ target: String, headers: [String: String] = [:],
        body: [UInt8] = []
    ) throws {
        guard let socket = Socket.connected(to: port) else { throw TestFailure("nothing listens on \(port)") }
        self.socket = socket
        var all = ["Host": "127.0.0.1:\(port)", "Connection": "close"].merging(headers) { $1 }
        if method == "POST" { all["Content-Length"] = String(body.count) }
        let lines = ["\(method) \(target) HTTP/1.1"] + all.map { "\($0): \($1)" } + ["", ""]
        try socket.write(Array(lines.joined(separator: "\r\n").utf8) + body)
    }

    package func reply() throws -> Reply {
        let lines = try socket.read(until: "\r\n\r\n").split(separator: "\r\n")
        let headers = lines.dropFirst().compactMap { $0.wholeMatch(of: /([^:]+): (.*)/) }.map {
            ($0.1.lowercased(), String($0.2))
        }
        return Reply(
            status: Int(lines[0].split(separator: " ")[1]) ?? 0,
            headers: Dictionary(headers) { $0 + ", " + $1 }, bytes: socket.readToEnd())
    }
}

package struct Reply {
    package let status: Int
    /// By their names in lower case.
    package let headers: [String: String]
    package let bytes: [UInt8]

    package var text: String { String(decoding: bytes, as: UTF8.self) }
    /// Why the request was refused.
    package var cause: String { headers["glyphcast-error"]?.removingPercentEncoding ?? "" }
}

extension String {
    /// The string as the value of a parameter in a URL.
    package var inQuery: String {
        utf8.map { byte in
            let scalar = Unicode.Scalar(byte)
            return scalar.isASCII && scalar.properties.isAlphabetic
                ? String(scalar) : String(format: "%%%02X", byte)
        }.joined()
    }
}
