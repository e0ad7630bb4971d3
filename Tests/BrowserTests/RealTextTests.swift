import GlyphSettings
import Glyphcast
import TestSupport
import Testing

/// Headings of real text, beside plain ones that the browser sets.
@Suite(.serialized) struct RealTextTests {
    static let latin = "AVATAR Type, a well-known “Wave” of office affinity. To you"
    static let widths = [320, 360, 375, 414, 500, 600, 768, 1024, 1200, 1400]

    static func heading(_ text: String, _ options: [String: String] = [:]) throws -> String {
        try RenderRequest([text], options.merging(["format": "html-text", "tag": "h1"]) { own, _ in own })
            .markup
    }

    /// A style sheet that sets every `h1` in a font.
    static func pageFont(_ path: String = TestFont.builtIn("Inter")) throws -> String {
        let font = try serve([UInt8](contentsOf: path), as: "ttf")
        return
            "<style>@font-face{font-family:page;src:url(\(font));font-weight:1 1000}h1{font:700 44px page;margin:0}</style>"
    }

    @Test(arguments: Engine.allCases) func thePhraseIsFoundOnceCopiedAndNamed(engine: Engine) throws {
        let phrase = "Build faster with Acme"
        let specimens = [
            (phrase, [:]), (phrase, ["split": "cluster", "effect": "focus"]),
            (phrase, ["design": "serif", "effect": "typewriter"]),
            (
                "Build <swap>faster|safer</swap> with <mark>Acme</mark>",
                ["markup": "true", "controls": "true"]
            ),
            ("مرحبا بالعالم", [:]), ("吾輩は猫である", [:]),
        ]
        try Browser.with(engine) { browser in
            for (text, options) in specimens {
                let plain = text.hasPrefix("Build") ? phrase : text
                try browser.showPaused(Self.heading(text, options))
                let facts: [String] = try browser.evaluate(
                    """
                    let count = 0;
                    while (count < 9 && find('\(plain)')) count++;
                    const heading = document.querySelector('h1');
                    getSelection().selectAllChildren(heading);
                    return [String(count), getSelection().toString().trim(), heading.textContent];
                    """)
                #expect(facts == ["1", plain, plain], "\(options)")
                #expect(try browser.accessibleName(of: "h1").trimmed == plain, "\(options)")
            }
        }
    }

    /// Each drawn box must start where its characters do in a plain heading. WebKit gives their place in whole px.
    @Test(arguments: Engine.allCases) func atRestItMatchesAPlainHeadingAtTenWidths(engine: Engine) throws {
        let unkerned = "font-kerning:none;font-variant-ligatures:none"
        let specimens: [(text: String, options: [String: String], font: String, plainStyle: String)] = [
            (Self.latin, [:], TestFont.builtIn("Inter"), ""),
            (Self.latin, ["split": "cluster"], TestFont.builtIn("Inter"), unkerned),
            (
                Self.latin, ["font": TestFont.noto("Serif")], TestFont.noto("Serif"),
                "text-rendering:geometricPrecision;font-variant-ligatures:none"
            ),
            (
                Self.latin, ["align": "center", "letter-spacing": "0.1em"], TestFont.builtIn("Inter"),
                "text-align:center;letter-spacing:.1em"
            ),
            (
                "Donau\u{AD}dampf\u{AD}schiff\u{AD}fahrts\u{AD}gesellschaft mit Kapitän", [:],
                TestFont.builtIn("Inter"), ""
            ),
            (
                "مرحبا بالعالم الجميل في عام 2026 يا صديقي العزيز", [:], TestFont.noto("SansArabic"),
                "direction:rtl"
            ),
            (
                "שלום לעולם (Swift 6) היפה והגדול מאוד!", ["split": "cluster"],
                "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", "direction:rtl;" + unkerned
            ),
            ("Say שלום 12 עולם, (או) and so on", [:], "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", ""),
            ("吾輩は猫である。名前はまだ無い。どこで生れたかとんと見当がつかぬ。", [:], TestFont.microHei, ""),
        ]
        try Browser.with(engine) { browser in
            for (text, options, font, plainStyle) in specimens {
                let moving = try Self.heading(
                    text, options.merging(["effect": "fade", "repeat": "forever"]) { $1 })
                try browser.showPaused(
                    Self.pageFont(font)
                        + "<div id=box>\(moving)<h1 id=plain style='\(plainStyle)'>\(text)</h1></div>")
                let strays: [Double] = try browser.evaluate(
                    """
                    const [ours, plain] = document.querySelectorAll('h1');
                    // WebKit rounds the widths of a font by its hints, which a subset does not have.
                    if (\(engine == .webKit)) plain.style.fontFamily = getComputedStyle(ours).fontFamily;
                    let node = plain.firstChild, offset = 0;
                    const pairs = [...ours.querySelectorAll('b[data-c]')].map(leaf => {
                        let start = node.data.indexOf(leaf.dataset.c, offset);
                        // WebKit shapes nothing from one node to the next, and a word is two nodes at a soft hyphen.
                        if (\(engine == .webKit) && node.data[start - 1] == '\\xad') [node, start] = [node.splitText(start), 0];
                        return [leaf, node, start, offset = start + leaf.dataset.c.length];
                    });
                    return \(Self.widths).map(width => {
                        box.style.width = width + 'px';
                        const drop = plain.offsetTop - ours.offsetTop;
                        const strays = pairs.map(([leaf, node, start, end]) => {
                            const range = new Range();
                            range.setStart(node, start);
                            range.setEnd(node, end);
                            const own = leaf.getBoundingClientRect();
                            const theirs = [...range.getClientRects()].findLast(rect => rect.width > 0);
                            // Engines differ on which letter of a kerned pair gives up the room, so one edge must agree.
                            const across = Math.min(Math.abs(own.left - theirs.left), Math.abs(own.right - theirs.right));
                            return Math.max(across, Math.abs(own.top + drop - theirs.top));
                        });
                        return strays.length ? Math.max(Math.abs(ours.offsetHeight - plain.offsetHeight), ...strays) : 999;
                    });
                    """)
                #expect(strays.allSatisfy { $0 <= 1 }, "\(text) \(options): \(strays)")
            }
        }
    }

    @Test(arguments: Engine.allCases) func whenItHasPlayedItIsThePlainHeading(engine: Engine) throws {
        let page =
            try Self.pageFont() + "<style>h1{width:420px;height:260px}</style>"
            + Self.heading(Self.latin, ["effect": "rise"])
        try Browser.with(engine) { browser in
            try browser.showPaused(page + "<h1>\(Self.latin)</h1>")
            try browser.perform("await seek(9)")
            let pictures = try browser.pictures(of: "h1")
            #expect(pictures[0].ink > 3000 && pictures[0].difference(from: pictures[1]) < 0.01)
        }
    }

    @Test(arguments: Engine.allCases) func itSitsWellInAThemedLinkOnAPhone(engine: Engine) throws {
        let text = "NSApplicationDelegateAdaptorRepresentable explained"
        let theme = "<style>h1{width:320px;overflow-wrap:break-word}.post b,.post i{color:red}</style>"
        let ours = try Self.heading(text, ["effect": "rise", "tag": "span"])
        try Browser.with(engine) { browser in
            try browser.showPaused(
                Self.pageFont() + theme
                    + "<h1 class=post><a href=#>\(ours)</a></h1><h1><a href=#>\(text)</a></h1>")
            let facts: [Bool] = try browser.evaluate(
                """
                await seek(9);
                const color = selector => getComputedStyle(document.querySelector(selector)).color;
                return [color('b') == color('a > span'), document.querySelector('h1').scrollWidth <= 320];
                """)
            #expect(facts == [true, true])
            try browser.perform("document.querySelector('h1').className = ''; await frames()")
            let pictures = try browser.pictures(of: "h1")
            #expect(pictures[0].difference(from: pictures[1]) < 0.01)
        }
    }

    @Test(arguments: Engine.allCases) func itShiftsNoLayout(engine: Engine) throws {
        let sentence =
            #"Build <swap hold="0.2">fast|much more safely|together</swap>, with <u>people whom you like</u>"#
        let change = try RenderRequest(
            ["Short", Self.latin],
            ["format": "html-text", "tag": "h1", "effect": "transition", "hold": "0.2"])
        let headings = try Self.heading(sentence, ["markup": "true", "enter": "pop"]) + change.markup
        try Browser.with(engine) { browser in
            try browser.show("<div style='width:420px'>\(headings)<p id=after>After</div>")
            let facts: [Double] = try browser.evaluate(
                """
                let shift = 0;
                if (PerformanceObserver.supportedEntryTypes.includes('layout-shift'))
                    new PerformanceObserver(list => list.getEntries().forEach(entry => shift += entry.value)).observe({type: 'layout-shift'});
                const places = new Set(), slots = new Set();
                for (let time = 0; time < 6; time += 0.13) {
                    await seek(time);
                    places.add(after.offsetTop);
                    slots.add(document.querySelector('[data-c=","]').getBoundingClientRect().left);
                }
                return [shift, places.size, Math.min(slots.size, 5)];
                """)
            #expect(
                facts == [0, 1, 5], "the shift, the places of the next paragraph, and those of the comma")
        }
    }

    @Test(arguments: Engine.allCases) func underReducedMotionItIsThePlainText(engine: Engine) throws {
        let moving = try Self.heading(
            "Build <swap>fast|safe</swap> now", ["markup": "true", "enter": "rise", "controls": "true"])
        try Browser.with(engine, reducedMotion: true) { browser in
            try browser.show(
                Self.pageFont() + "<div style='width:400px'>\(moving)<h1>Build fast now</h1></div>")
            let pictures = try browser.pictures(of: "h1")
            #expect(pictures[0].ink > 1000 && pictures[0].difference(from: pictures[1]) < 0.01)
            #expect(
                try browser.evaluate(
                    "return [document.getAnimations().length, document.querySelector('input').offsetWidth]")
                    == [0, 0])
        }
    }

    @Test(arguments: ["print", "forced-colors"]) func printAndForcedColorsShowThePlainText(medium: String)
        throws
    {
        let moving = try Self.heading(
            "Plain words", ["enter": "fade", "color": "linear-gradient(black, black)"])
        let forced = [["name": "forced-colors", "value": "active"]]
        try Browser.with { browser in
            try browser.devTools(
                "Emulation.setEmulatedMedia", medium == "print" ? ["media": "print"] : ["features": forced])
            defer {
                _ = try? browser.devTools(
                    "Emulation.setEmulatedMedia", ["media": "", "features": [String]()])
            }
            try browser.showPaused(
                Self.pageFont() + "<div style='width:400px'>\(moving)<h1>Plain words</h1></div>")
            let pictures = try browser.pictures(of: "h1")
            #expect(pictures[0].ink > 1000 && pictures[0].difference(from: pictures[1]) < 0.01)
        }
    }

    @Test(arguments: Engine.allCases) func axeFindsNothing(engine: Engine) throws {
        let parts = try [
            Self.heading("One", ["controls": "true", "trigger": "view", "id": "one"]),
            Self.heading(
                "A <swap>b|c</swap> <mark>d</mark>", ["markup": "true", "tag": "h2", "trigger": "click"]),
            Self.heading("שלום", ["tag": "span", "lang": "he"]),
            Self.heading("Picture", ["format": "html", "controls": "true"]),
        ]
        try Browser.with(engine) { browser in
            try browser.showPaused("<title>Page</title><main>\(parts.joined())\(parts[1])</main>")
            try browser.perform("document.documentElement.lang = 'en'")
            #expect(try browser.accessibilityViolations() == [])
        }
    }
}
