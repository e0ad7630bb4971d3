import Foundation
import TestSupport
import Testing

/// The service under too much work, with bad clients, while it stops, and behind a proxy.
@Suite(.serialized) struct LoadTests {
    /// It has the most pixels that a frame may have, and would take minutes.
    private static let heavyGIF =
        "/render.gif?text=Heavy&canvas=1000x1000&size=300&effect=rainbow&fps=50&tempo=0.2"
    private static let cores = ProcessInfo.processInfo.activeProcessorCount

    @Test func aFloodLeavesHealthAndSVGAnswering() throws {
        let service = try RunningService(["--queue", "1"])
        let stalled = (0..<40).compactMap { _ in Socket.connected(to: service.port) }
        for socket in stalled.prefix(20) { try socket.write(Array("GET /health HTTP/1.1\r\nHost: loc".utf8)) }
        var flood = try (0..<4 * Self.cores + 4).map {
            try Call(port: service.port, Self.heavyGIF + "&x-number=\($0)")
        }

        try eventually("a full queue") { service.process.errorSoFar.contains(" 503 ") ? true : nil }
        #expect(try service.get("/health").status == 200)
        #expect(try service.get("/render.svg?text=Quick").status == 200)
        #expect(!service.process.errorSoFar.contains(/render\.gif (200|422)/))

        // The clients vanish, and their work must end long before it would have been done.
        flood.removeAll()
        try eventually("room for a small GIF") {
            try service.get("/render.gif?text=a&effect=none").status == 200 ? true : nil
        }
        #expect(stalled.count == 40)
    }

    @Test func workPastItsDeadlineIsCancelled() throws {
        let service = try RunningService(["--timeout", "1"])
        let letters = String(repeating: "abcdefghij", count: 99)
        let slowToPlan = "/render.svg?text=\(letters)&effect=wave&exit=fade&stay=3000"
        for target in [Self.heavyGIF, slowToPlan] {
            let reply = try service.get(target, headers: ["Accept": "application/json"])
            #expect(reply.status == 422 && reply.cause.contains("takes longer"))
        }
    }

    @Test func terminationFinishesTheRequestsInHand() throws {
        let service = try RunningService()
        let idle = Socket.connected(to: service.port)
        let call = try Call(port: service.port, "/render.gif?text=Goodbye&effect=wave&size=20")
        // Connections are read in order, so the first is in hand once a later one has its answer.
        #expect(try service.get("/health").status == 200)
        #expect(try service.stop(with: SIGTERM).status == 0)
        #expect(try GIFInfo(call.reply().bytes).delays.count > 1)
        #expect(idle?.readToEnd() == [])
    }

    @Test func theManualsProxyRunsTwoCopies() throws {
        let copies = try (0..<2).map { _ in try RunningService(["--allow-host", "headings.example.com"]) }
        let port = try Socket.listening().port
        let folder = try Folder()
        let site = try #require(ManualTests.blocks("nginx", in: "docs/serve.md").first)
            .replacing("127.0.0.1:8081", with: "127.0.0.1:\(copies[0].port)")
            .replacing("127.0.0.1:8082", with: "127.0.0.1:\(copies[1].port)")
            .replacing("listen 80", with: "listen 127.0.0.1:\(port)")
            .replacing(/\/var\/(cache|log)\/nginx/, with: folder.path)
        let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map { "\($0)_temp_path \($0);" }
            .joined()
        try folder.write(
            "nginx.conf",
            "daemon off; master_process off; pid pid; events {} http { access_log off; \(scratch) \(site) }")
        let nginx = try Subprocess(["/usr/sbin/nginx", "-p", folder.path, "-e", "stderr", "-c", "nginx.conf"])
        defer { _ = try? nginx.stop() }
        try eventually("nginx") { Socket.connected(to: port) }
        func get(_ target: String) throws -> Reply {
            try Call(port: port, target, headers: ["Host": "headings.example.com"]).reply()
        }
        func count(of word: String) -> [Int] { copies.map { $0.process.errorSoFar.ranges(of: word).count } }

        let tags = try (0..<4).map { try get("/render.svg?text=Shared&x-number=\($0)").headers["etag"] }
        #expect(Set(tags).count == 1 && tags[0] != nil)
        try eventually("both copies' logs") { count(of: "/render.svg") == [2, 2] ? true : nil }

        _ = try copies[0].stop(with: SIGTERM)
        for number in 0..<4 { #expect(try get("/render.svg?text=Alone\(number)").status == 200) }
        _ = try copies[1].stop(with: SIGTERM)
        #expect(try get("/render.svg?text=Shared&x-number=0").headers["etag"] == tags[0])
        let log = try folder.text("glyphcast.log")
        #expect(log.contains("/render.svg") && !log.contains("Shared"))
        #expect(!site.contains("proxy_cache_lock"))
    }

    @Test func slowSVGsDoNotHoldUpAPlainOne() throws {
        let service = try RunningService(["--timeout", "20"])
        let slow = "/render.svg?effect=breathe&text=" + String(repeating: "abcdefghij", count: 19)
        let calls = try (0..<8).map { try Call(port: service.port, slow + "\($0)") }
        #expect(try service.get("/render.svg?text=Hi").status == 200)
        #expect(calls.count == 8)
    }

    @Test func aTimeoutAmongOtherWorkMayBeTriedAgain() throws {
        let service = try RunningService(["--timeout", "2"])
        // Work that is confined to one core cannot have one to itself.
        try run(["taskset", "--all-tasks", "--cpu-list", "--pid", "0", "\(service.process.identifier)"])
        let calls = try (0..<2).map { try Call(port: service.port, Self.heavyGIF + "&x-number=\($0)") }
        #expect(try calls.map { try $0.reply().status }.contains(503))
    }
}
