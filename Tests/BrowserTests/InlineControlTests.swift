import GlyphSettings
import Glyphcast
import TestSupport
import Testing

/// What both inline forms do in a page.
@Suite(.serialized) struct InlineControlTests {
    static let formats = ["html-text", "html"]
    /// For each heading, the play states of its own animations.
    static let states = """
        await frames(); await frames();
        return [...document.querySelectorAll('section')].map(section => [...new Set(
            section.getAnimations({subtree: true}).filter(own => own.effect.getTiming().iterations == Infinity)
                .map(own => own.playState))].join());
        """

    func heading(_ format: String, _ options: [String: String]) throws -> String {
        "<section>\(try RenderRequest(["Two words"], options.merging(["format": format, "effect": "wave"]) { own, _ in own }).markup)</section>"
    }

    @Test(arguments: Engine.allCases, formats) func eachCopyWaitsUntilItIsInView(
        engine: Engine, format: String
    ) throws {
        let copy = try heading(format, ["trigger": "view"])
        try Browser.with(engine) { browser in
            try browser.show(copy + "<div style='height:9000px'></div>" + copy)
            // Firefox has no view timelines, and so plays at load.
            let unseen = engine == .firefox ? "running" : "paused"
            #expect(try browser.evaluate(Self.states) == ["running", unseen])
            #expect(try browser.evaluate("scrollTo(0, 99999);" + Self.states) == [unseen, "running"])
            try browser.show(copy)
            #expect(try browser.evaluate(Self.states) == ["running"], "in a page that cannot scroll")
        }
    }

    @Test(arguments: Engine.allCases, formats) func theKeyboardPausesOneCopy(engine: Engine, format: String)
        throws
    {
        let copy = try heading(format, ["controls": "true"])
        try Browser.with(engine) { browser in
            try browser.show(copy + copy)
            #expect(try browser.accessibleName(of: "input") == "Pause animation")
            try browser.press("\u{E004} ")
            #expect(try browser.evaluate(Self.states) == ["paused", "running"])
            try browser.press(" ")
            #expect(try browser.evaluate(Self.states) == ["running", "running"])
        }
    }

    @Test(arguments: Engine.allCases) func pausedSMILShowsItsStillCopy(engine: Engine) throws {
        let displays =
            "return [...document.querySelectorAll('svg svg')].map(copy => getComputedStyle(copy).display != 'none')"
        try Browser.with(engine) { browser in
            try browser.show(heading("html", ["controls": "true", "animation": "smil"]))
            #expect(try browser.evaluate(displays) == [false, true])
            try browser.press("\u{E004} ")
            #expect(try browser.evaluate(displays) == [true, false])
        }
    }

    @Test(arguments: Engine.allCases, formats) func aColorComesFromThePagesVariable(
        engine: Engine, format: String
    ) throws {
        let paints = ["var(--Brand)", "linear-gradient(var(--Brand), var(--none, #c80050))"]
        let headings = try paints.map {
            try heading(format, ["color": $0, "size": "60", "design": "rounded"])
        }
        try Browser.with(engine) { browser in
            try browser.showPaused("<div style='--Brand:#c80050;width:600px'>\(headings.joined())</div>")
            #expect(
                try browser.pictures(of: "section").map { $0.count(near: [200, 0, 80]) > 1500 } == [
                    true, true,
                ])
        }
    }

    @Test(arguments: Engine.allCases) func realTextPlaysUnderAStrictPolicy(engine: Engine) throws {
        let folder = try Folder()
        try glyphcast(
            [
                "render", "To you", "--format", "html-text", "--design", "serif", "--kit", "csp", "-o",
                "h.html",
            ], in: folder)
        let server = try Server()
        for name in ["h.css", "h.woff2"] { _ = server.put(try folder.bytes(name), at: name) }
        let page =
            "<!doctype html><link rel=stylesheet href=h.css><section>\(try folder.text("h.html"))</section>"
        try Browser.with(engine) { browser in
            try browser.open(server.put(Array(page.utf8), at: "index.html", policy: "default-src 'self'"))
            let facts: [Int] = try browser.evaluate(
                """
                document.body.offsetWidth; await document.fonts.ready;
                const delays = new Set(document.getAnimations().map(animation => animation.effect.getTiming().delay));
                return [delays.size, [...document.fonts].filter(font => font.status == 'loaded').length];
                """)
            #expect(facts == [5, 1], "a delay for each letter, and the font")
        }
    }
}
