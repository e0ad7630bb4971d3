import Foundation

/// A real browser. A test has one to itself, and hands it on to a later test, as they are slow to start.
package final class Browser {
    package let engine: Engine
    private let reducedMotion: Bool
    private let home: Folder
    private var processes: [Subprocess] = []
    private var remote: (any Remote)?

    private static let lock = NSLock()
    nonisolated(unsafe) private static var idle: [Browser] = {
        atexit { Browser.stopAll() }
        return []
    }()

    private init(_ engine: Engine, reducedMotion: Bool) throws {
        self.engine = engine
        self.reducedMotion = reducedMotion
        home = try Folder()
    }

    private func launch() throws {
        stop()
        remote = try engine.launch(reducedMotion: reducedMotion, home: home, processes: &processes)
        // A busy machine may need minutes for a page of many headings.
        try send("timeouts", "SetTimeouts", ["script": 180_000])
    }

    private func stop() {
        while let process = processes.popLast() { _ = try? process.stop(with: SIGTERM) }
    }

    package static func with<Result>(
        _ engine: Engine = .chromium, reducedMotion: Bool = false, _ body: (Browser) throws -> Result
    )
        throws -> Result
    {
        let spare = lock.withLock {
            idle.firstIndex { $0.engine == engine && $0.reducedMotion == reducedMotion }.map {
                idle.remove(at: $0)
            }
        }
        let browser = try spare ?? Browser(engine, reducedMotion: reducedMotion)
        defer { lock.withLock { idle.append(browser) } }
        if browser.remote == nil { try browser.launch() }
        // A page left playing would take time from every later test.
        defer { try? browser.open("about:blank") }
        return try body(browser)
    }

    private static func stopAll() {
        for browser in idle { browser.stop() }
        idle = []
    }

    /// WebKit's driver now and then loses its session on the way to a page, so a failure gets one fresh browser.
    package func open(_ address: String) throws {
        guard (try? send("url", "Navigate", ["url": address])) == nil else { return }
        try launch()
        try send("url", "Navigate", ["url": address])
    }

    /// Opens a white page with no margin, and waits for its fonts and images.
    package func show(_ body: String, policy: String? = nil) throws {
        try open(
            serve(
                Array("<!doctype html><meta charset=utf-8><body style=margin:0>\(body)".utf8), as: "html",
                policy: policy))
        try perform("document.body.offsetWidth; await document.fonts.ready; await frames()")
    }

    /// Runs the body of an async function, which may call `frames()` and `seek(seconds)`, and decodes its result.
    package func evaluate<Value: Decodable>(_ script: String, as _: Value.Type = Value.self) throws -> Value {
        let wrapped = """
            const done = arguments[0];
            const frames = () => new Promise(next => requestAnimationFrame(() => requestAnimationFrame(next)));
            // A finished animation is forgotten, so they are gathered once.
            const seek = async seconds => {
                window.gathered ??= document.getAnimations();
                for (const animation of window.gathered) { animation.pause(); animation.currentTime = seconds * 1000; }
                for (const svg of document.querySelectorAll('svg')) { svg.pauseAnimations(); svg.setCurrentTime(seconds); }
                await frames();
            };
            (async () => { \(script) })().then(value => done(JSON.stringify(value ?? null)), error => done('!' + error));
            """
        let reply =
            try send("execute/async", "ExecuteAsyncScript", ["script": wrapped, "args": [Int]()]) as? String
            ?? "!no reply"
        guard !reply.hasPrefix("!") else { throw TestFailure(reply) }
        return try JSONDecoder().decode(Value.self, from: Data(reply.utf8))
    }

    package func perform(_ script: String) throws { _ = try evaluate(script, as: Int?.self) }

    package func screenshot() throws -> Picture {
        let text = try send("screenshot", "TakeScreenshot", nil) as? String ?? ""
        return try Picture(png: Array(Data(base64Encoded: text) ?? Data()))
    }

    /// A picture of each element that matches `selector`, all from one screenshot.
    package func pictures(of selector: String) throws -> [Picture] {
        let boxes: [[Int]] = try evaluate(
            """
            return [...document.querySelectorAll('\(selector)')].map(element => element.getBoundingClientRect())
                .map(box => [box.x, box.y, box.width, box.height].map(Math.round))
            """)
        let screen = try screenshot()
        return try boxes.map { box in
            guard box[0] + box[2] <= screen.width, box[1] + box[3] <= screen.height else {
                throw TestFailure("\(box) is off \(screen)")
            }
            return screen.cropped(x: box[0], y: box[1], width: box[2], height: box[3])
        }
    }

    /// Moves the real pointer to a place on the page, and may click there.
    package func point(x: Int, y: Int, click: Bool = false) throws {
        let press: [[String: Any]] = [
            ["type": "pointerDown", "button": 0], ["type": "pointerUp", "button": 0],
        ]
        let steps = [["type": "pointerMove", "x": x, "y": y]] + (click ? press : [])
        try send(
            "actions", "PerformActions", ["actions": [["type": "pointer", "id": "mouse", "actions": steps]]])
    }

    /// Presses keys, given as WebDriver spells them: Tab is U+E004, and Enter U+E007.
    package func press(_ keys: String) throws {
        let steps = keys.flatMap { key in ["keyDown", "keyUp"].map { ["type": $0, "value": String(key)] } }
        try send("actions", "PerformActions", ["actions": [["type": "key", "id": "keys", "actions": steps]]])
    }

    /// The accessible name of the first element that matches `selector`.
    package func accessibleName(of selector: String) throws -> String {
        let found = try send("element", "FindElement", ["using": "css selector", "value": selector])
        let id = (found as? [String: String])?.values.first ?? ""
        let request: [String: Any]? = engine == .firefox ? ["id": id] : nil
        return try send("element/\(id)/computedlabel", "GetComputedLabel", request) as? String ?? ""
    }

    /// The rules of axe-core that the page breaks, each with the first element that does.
    package func accessibilityViolations() throws -> [String] {
        // As part of the driver's own script, it is not bound by the page's content security policy.
        let script = try Project.text(of: ".build/axe/axe_playwright_python/axe.min.js")
        return try evaluate(
            """
            \(script);
            return (await axe.run()).violations.map(rule => rule.id + ': ' + rule.nodes[0].html);
            """)
    }

    /// Sends a DevTools command to Chromium.
    @discardableResult
    package func devTools(_ command: String, _ parameters: [String: Any] = [:]) throws -> [String: Any] {
        try send("goog/cdp/execute", "", ["cmd": command, "params": parameters]) as? [String: Any] ?? [:]
    }

    /// The nodes that Chromium gives a screen reader, as "role: name", less those with no name.
    package func accessibleNodes() throws -> [String] {
        let nodes = try devTools("Accessibility.getFullAXTree")["nodes"] as? [[String: Any]] ?? []
        return nodes.filter { $0["ignored"] as? Bool == false }.compactMap { node in
            let role = (node["role"] as? [String: Any])?["value"]
            let name = (node["name"] as? [String: Any])?["value"]
            guard let role = role as? String, let name = name as? String, !name.isEmpty, role != "RootWebArea"
            else { return nil }
            return "\(role): \(name)"
        }
    }

    @discardableResult
    private func send(_ path: String, _ name: String, _ body: [String: Any]?) throws -> Any {
        try remote?.send(path, name, body) ?? NSNull()
    }
}
