import Foundation

package enum Engine: String, CaseIterable, Sendable {
    case chromium, firefox, webKit

    /// Starts a browser whose only installed font is one that no test uses. Adds what it starts to `processes`.
    func launch(reducedMotion: Bool, home: Folder, processes: inout [Subprocess]) throws -> any Remote {
        let port = try Socket.listening().port
        var environment = [
            "HOME": home.path, "TMPDIR": home.path, "XDG_CONFIG_HOME": home.path, "XDG_CACHE_HOME": home.path,
            "FONTCONFIG_FILE": try home.fontConfiguration(with: [TestFont.noto("SerifDisplay")]),
        ]
        switch self {
        case .chromium:
            processes.append(try Subprocess(["chromedriver", "--port=\(port)"], environment: environment))
            let flags = [
                "--headless=new", "--no-sandbox", "--disable-dev-shm-usage", "--hide-scrollbars",
                "--disable-lcd-text",
                "--window-size=1600,1500", "--disable-background-networking", "--disable-component-update",
            ]
            let options = ["args": flags + (reducedMotion ? ["--force-prefers-reduced-motion"] : [])]
            return try HTTPRemote(port: port, capabilities: ["goog:chromeOptions": options])
        case .firefox:
            let preferences = ["marionette.port": port, "ui.prefersReducedMotion": reducedMotion ? 1 : 0]
            try home.write("profile/user.js", preferences.map { "user_pref(\"\($0)\", \($1));\n" }.joined())
            environment.merge(["MOZ_HEADLESS_WIDTH": "1600", "MOZ_HEADLESS_HEIGHT": "1500"]) { $1 }
            let command = [
                "firefox-esr", "-headless", "-marionette", "-no-remote", "-profile", home["profile"],
            ]
            processes.append(
                try Subprocess(command + ["-width", "1600", "-height", "1500"], environment: environment))
            return try MarionetteRemote(port: port)
        case .webKit:
            let screen = try Subprocess([
                "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1500x24",
            ])
            processes.append(screen)
            environment["DISPLAY"] =
                ":" + (try eventually("Xvfb") { screen.outputSoFar.firstMatch(of: /(\d+)\n/)?.1 })
            try home.write(
                "gtk-3.0/settings.ini", "[Settings]\ngtk-enable-animations=\(reducedMotion ? 0 : 1)\n")
            processes.append(
                try Subprocess(
                    ["WebKitWebDriver", "--host=127.0.0.1", "--port=\(port)"], environment: environment))
            let binary = try run(["sh", "-c", "ls /usr/lib/*/webkit2gtk-4.*/MiniBrowser"]).output.prefix {
                $0 != "\n"
            }
            let options: [String: Any] = ["binary": String(binary), "args": ["--automation"]]
            let remote = try HTTPRemote(port: port, capabilities: ["webkitgtk:browserOptions": options])
            _ = try remote.send("window/rect", "", ["width": 1600, "height": 1500])
            return remote
        }
    }
}
