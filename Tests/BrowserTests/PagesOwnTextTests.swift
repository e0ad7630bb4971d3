import GlyphSettings
import Glyphcast
import TestSupport
import Testing

/// Real text must behave as the page's own, whether it is pasted in or animated where it stands.
@Suite(.serialized) struct PagesOwnTextTests {
    /// The two ways in which a heading gets into a page.
    enum Way: CaseIterable {
        case pasted, applied

        /// An `h2` with some text, and the styles that it needs.
        func heading(_ text: String, _ options: [String: String]) throws -> String {
            guard self == .applied else {
                return try RenderRequest(
                    [text], options.merging(["format": "html-text", "tag": "h2"]) { $1 }
                ).markup
            }
            let attribute = options.filter { $0.key != "markup" }.map { "\($0): \($1)" }.joined(
                separator: "; ")
            let content = text.replacing(/<swap>(.*?)\|(.*?)<\/swap>/) {
                "<span data-glyphcast-swap='\($0.2)'>\($0.1)</span>"
            }
            return try Self.applying(to: "<h2 data-glyphcast='\(attribute)'>\(content)</h2>")
        }

        /// Some markup after `apply`, with a link to its style sheet.
        static func applying(to markup: String) throws -> String {
            let folder = try Folder()
            try folder.write("a.html", "<meta charset=utf-8>" + markup)
            let outcome = try Pages([folder.path]).apply()
            #expect(outcome.warnings == [])
            let sheet = try #require(outcome.written.first { $0.hasSuffix(".css") })
            let address = try serve([UInt8](contentsOf: sheet), as: "css")
            return try folder.text("a.html").replacing(/glyphcast-\w+\.css/, with: address)
        }
    }

    static let long = "Headings that people will love to read on a phone"

    func style(_ rules: String = "") throws -> String {
        try RealTextTests.pageFont()
            + "<style>h2{font:700 32px/1.25 page;margin:0}.cell{width:300px;height:200px;padding:10px}\(rules)</style>"
    }

    /// How the moving heading differs from the plain one while its overlays stand at rest, as a share of what a shift by
    /// one pixel would do; and how it differs after they have gone.
    ///
    /// - Parameter frame: The markup around the heading, which stands for `HEADING`.
    func differences(
        _ way: Way, in browser: Browser, text: String = Self.long, effect: String = "fade",
        rules: String = "",
        frame: String = "HEADING"
    ) throws -> [Double] {
        // The delay of the exit keeps the overlays there after the entrance.
        let headings = [
            "<h2>\(text)</h2>", try way.heading(text, ["enter": effect, "exit": "fade", "stay": "60"]),
            try way.heading(text, ["effect": effect]),
        ]
        let cells = headings.map { "<div class=cell>\(frame.replacing("HEADING", with: $0))</div>" }
        try browser.showPaused(style(rules) + cells.joined())
        try browser.perform("await seek(20)")
        let pictures = try browser.pictures(of: ".cell")
        #expect(pictures[0].ink > 1000)
        return [
            pictures[1].difference(from: pictures[0]) / pictures[0].differenceOfOnePixel,
            pictures[2].difference(from: pictures[0]),
        ]
    }

    @Test(arguments: Engine.allCases, Way.allCases) func itLiesAsThePlainHeadingDoes(engine: Engine, way: Way)
        throws
    {
        let cases: [(name: String, text: String, effect: String, rules: String, frame: String)] = [
            ("in a link", Self.long, "fade", "", "<a href=#>HEADING</a>"),
            (
                "indented", Self.long, "fade",
                "h2{text-indent:2em}h2:before{content:'§ '}h2:after{content:' #'}", "HEADING"
            ),
            ("balanced", Self.long, "fade", "h2{text-wrap:balance;text-align:center}", "HEADING"),
            (
                "beside a float", Self.long, "fade", "",
                "<div style='float:left;width:90px;height:50px'></div>HEADING"
            ),
            (
                "broken", "Datenschutzgrundverordnung kurz erklärt", "fade", "h2{overflow-wrap:break-word}",
                "HEADING"
            ),
            ("right to left", "Acme (2026)", "fade", "", "<div dir=rtl>HEADING</div>"),
            ("vertical", "Whole text here", "wipe", "h2{writing-mode:vertical-lr;height:200px}", "HEADING"),
        ]
        try Browser.with(engine) { browser in
            for (name, text, effect, rules, frame) in cases {
                let found = try differences(
                    way, in: browser, text: text, effect: effect, rules: rules, frame: frame)
                #expect(found[0] <= 1 && found[1] < 0.01, "\(name): \(found)")
            }
        }
    }

    @Test(arguments: Engine.allCases, Way.allCases) func itIsClampedAsThePlainHeadingIs(
        engine: Engine, way: Way
    ) throws {
        let clamp = "h2{display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:2;overflow:hidden}"
        try Browser.with(engine) { browser in
            let found = try differences(way, in: browser, rules: clamp)
            #expect(found[1] < 0.01)
            #expect(
                try browser.evaluate("return [...document.querySelectorAll('h2')].map(h => h.offsetHeight)")
                    == [80, 80, 80])
        }
    }

    @Test(arguments: Engine.allCases, Way.allCases) func itTakesThePagesDirection(engine: Engine, way: Way)
        throws
    {
        let heading = try way.heading("Acme يساعدك", ["effect": "float"])
        try Browser.with(engine) { browser in
            try browser.showPaused(style() + "<div dir=rtl class=cell>\(heading)</div>")
            let lefts: [Double] = try browser.evaluate(
                "return [...document.querySelectorAll('u')].map(word => word.getBoundingClientRect().left)")
            #expect(
                lefts.count == 2 && lefts[0] > lefts[1] && lefts[0] > 200, "the first word is at the right")
        }
    }

    @Test(arguments: Engine.allCases, Way.allCases) func linesComeOneAfterAnother(engine: Engine, way: Way)
        throws
    {
        let heading = try way.heading(Self.long, ["effect": "reveal", "split": "line", "stagger": "0.2"])
        try Browser.with(engine) { browser in
            try browser.showPaused(style() + "<div class=cell>\(heading)</div>")
            for width in [300, 200, 1000] {
                let words: [[Double]] = try browser.evaluate(
                    """
                    document.querySelector('.cell').style.width = '\(width)px';
                    await frames(); await frames();
                    const words = [...document.querySelectorAll('h2 > :first-child > span:not([inert])')];
                    return [...document.querySelectorAll('b[data-c]')].map((box, index) => [
                        Math.round((words[index].getBoundingClientRect().top - words[0].getBoundingClientRect().top) / 40),
                        box.getAnimations()[0].effect.getTiming().delay]);
                    """)
                #expect(words.count == 10 && (words[9][0] > 1) == (width < 1000))
                #expect(words.allSatisfy { abs($0[1] - 200 * $0[0]) < 1 }, "at \(width): \(words)")
            }
        }
    }

    @Test(arguments: Engine.allCases, Way.allCases) func aSwapNeverChangesTheLineBreaks(
        engine: Engine, way: Way
    ) throws {
        let heading = try way.heading(
            "Build <swap>fast|much more safely</swap>, now with all of your friends", ["markup": "true"])
        try Browser.with(engine) { browser in
            try browser.showPaused(
                style(".cell{width:520px;text-align:center}") + "<div class=cell>\(heading)</div>")
            let places: [[Int]] = try browser.evaluate(
                """
                const words = ['Build', 'now', 'friends'].map(word => document.querySelector(`[data-c=${word}]`));
                const seen = words.map(() => [new Set(), new Set()]);
                for (let time = 0; time < 6; time += 0.25) {
                    await seek(time);
                    words.forEach((word, index) => ['left', 'top'].forEach((edge, axis) =>
                        seen[index][axis].add(Math.round(word.getBoundingClientRect()[edge]))));
                }
                return seen.map(sets => sets.map(set => Math.min(set.size, 2)));
                """)
            #expect(
                places == [[2, 1], [2, 1], [1, 1]],
                "only the words on the swap's line move, and only along it")
        }
    }

    @Test(arguments: Engine.allCases, Way.allCases) func translatedWordsShow(engine: Engine, way: Way) throws
    {
        let heading = try way.heading("Old words", ["effect": "wave"])
        let translations = [
            "heading.textContent = 'Neue Wörter'",
            // As Chrome does it.
            """
            const texts = document.createTreeWalker(heading, NodeFilter.SHOW_TEXT), old = [texts.nextNode(), texts.nextNode()];
            ['Neue ', 'Wörter'].forEach((word, index) =>
                old[index].replaceWith(Object.assign(document.createElement('font'), {textContent: word})));
            """,
        ]
        try Browser.with(engine) { browser in
            for translation in translations {
                try browser.showPaused(
                    style() + "<div class=cell>\(heading)</div><div class=cell><h2>Neue Wörter</h2></div>")
                try browser.perform(
                    "const heading = document.querySelector('h2'); \(translation); await frames()")
                let pictures = try browser.pictures(of: ".cell")
                #expect(pictures[0].ink > 1000 && pictures[0].difference(from: pictures[1]) < 0.01)
            }
        }
    }

    @Test(arguments: Engine.allCases) func aNewLanguageStopsAnAppliedLoop(engine: Engine) throws {
        let page = try Way.applying(to: "<div lang=en-GB><h2 data-glyphcast=wave>Old</h2></div>")
        let shown = "await frames(); return getComputedStyle(document.querySelector('u')).scale"
        try Browser.with(engine) { browser in
            try browser.show(page)
            #expect(try browser.evaluate(shown) == "1")
            #expect(try browser.evaluate("document.querySelector('div').lang = 'de';" + shown) == "0")
        }
    }

    @Test(arguments: Engine.allCases, Way.allCases) func aLinkDrivesItAndItEasesBack(engine: Engine, way: Way)
        throws
    {
        let heading = try way.heading("Docs", ["effect": "roll-over", "trigger": "hover"])
        let height = "const height = () => document.querySelector('b[data-c]').getBoundingClientRect().top;"
        try Browser.with(engine) { browser in
            try browser.point(x: 900, y: 900)
            try browser.show(
                style() + "<a href=# style='display:block;width:200px;padding:40px'>\(heading)</a>")
            let count =
                "await frames(); return document.querySelector('i').getAnimations({subtree: true}).length"
            #expect(try browser.evaluate(count) == 0)
            try browser.point(x: 10, y: 10)
            #expect(
                try browser.evaluate(count) == 8,
                "two for each letter, with the pointer on the link's padding")
            try browser.point(x: 900, y: 900)
            try browser.perform("await new Promise(next => setTimeout(next, 600))")
            #expect(try browser.evaluate(count) == 0)

            try browser.press("\u{E004}")
            // The test's own clock runs the way back, as a busy machine may draw no frame of it.
            let heights: [Double] = try browser.evaluate(
                """
                \(height)
                await frames();
                const layout = () => document.body.offsetWidth;
                document.getAnimations().forEach(animation => animation.finish());
                const heights = [height()];
                document.activeElement.blur();
                layout();
                const leaving = document.getAnimations().filter(animation => animation.playState != 'finished');
                leaving.forEach(animation => animation.pause());
                for (const time of [0, 100, 299]) {
                    leaving.forEach(animation => animation.currentTime = time);
                    await frames();
                    heights.push(height());
                }
                const shown = getComputedStyle(document.querySelector('u')).scale;
                leaving.forEach(animation => animation.play());
                await new Promise(next => setTimeout(next, 600));
                return [...heights, Number(shown), Number(getComputedStyle(document.querySelector('u')).scale)];
                """)
            #expect(
                heights[0] < 10 && abs(heights[1] - heights[0]) < 0.5,
                "it has rolled up, and does not jump: \(heights)")
            #expect(
                heights[2] > heights[1] + 5 && heights[2] < 35 && abs(heights[3] - 40) < 1.5, "\(heights)")
            #expect(heights.suffix(2) == [1, 0], "the overlay shows until it is back")
        }
    }

    /// For each word, how much of it shows.
    static let brightness = """
        await frames(); await frames();
        return [...document.querySelectorAll('u')].map(overlay => getComputedStyle(overlay).scale == '0' ? 1
            : Number(getComputedStyle(overlay.querySelector('b[data-c]')).opacity));
        """

    @Test(arguments: Engine.allCases, Way.allCases) func scrollingLightsItUpWordByWord(
        engine: Engine, way: Way
    ) throws {
        let heading = try way.heading(
            "One two three four", ["effect": "light-up", "trigger": "scroll", "range": "20% 60%"])
        let space = "<div style='height:5000px'></div>"
        try Browser.with(engine) { browser in
            try browser.show(style() + space + heading + space)
            func brightness(at share: Double) throws -> [Double] {
                try browser.evaluate(
                    "scrollTo(0, 5000 - innerHeight + \(share) * (innerHeight + 40));" + Self.brightness)
            }
            let lit = [1.0, 1, 1, 1]
            guard engine != .firefox else {
                return #expect(try brightness(at: 0.15) == lit, "it has no view timelines")
            }
            let middle = try brightness(at: 0.4)
            #expect(middle[0] > 0.99 && middle[1] > middle[2] && middle[3] < 0.21, "\(middle)")
            #expect(try brightness(at: 0.61) == lit)
            #expect(try brightness(at: 0.19).allSatisfy { abs($0 - 0.2) < 0.01 }, "and back again")
        }
    }

    @Test(arguments: Engine.allCases, Way.allCases) func scrollingNeverLeavesItHidden(
        engine: Engine, way: Way
    ) throws {
        let heading = try way.heading("One two three four", ["effect": "rise", "trigger": "scroll"])
        func space(_ height: String) -> String { "<div style='height:\(height)'></div>" }
        let pages = [
            "at the end of the page": space("5000px") + heading,
            "in a page too short to scroll": space("80vh") + heading,
            "in a clipped box": "<div style='overflow:hidden'>\(space("2000px"))\(heading)</div>"
                + space("500px"),
            "in a clipped box that overflows":
                space("2000px")
                + "<div style='overflow:hidden;height:300px'>\(space("250px"))\(heading)\(space("900px"))</div>"
                + space("500px"),
        ]
        try Browser.with(engine) { browser in
            for (place, page) in pages {
                try browser.show(style() + page)
                let brightness: [Double] = try browser.evaluate("scrollTo(0, 99999);" + Self.brightness)
                #expect(
                    brightness.count == 4 && brightness.allSatisfy { $0 > 0.99 }, "\(place): \(brightness)")
            }
        }
    }

    @Test(arguments: Engine.allCases, Way.allCases) func itFollowsThePagesOwnDarkSwitch(
        engine: Engine, way: Way
    ) throws {
        let look = ["color": "#f00", "dark-color": "#00f", "dark-selector": ".dark"]
        let headings = try [look, look.merging(["background": "white", "dark-background": "#ccc"]) { $1 }].map
        {
            try way.heading("HHH", $0)
        }
        try Browser.with(engine) { browser in
            for heading in headings {
                let cells = ["style=color-scheme:dark", "class=dark"].map {
                    "<div \($0)><div class=cell>\(heading)</div></div>"
                }
                try browser.showPaused(style() + cells.joined())
                try browser.perform("await seek(9)")
                let colors = try browser.pictures(of: ".cell").map { picture in
                    [[255, 0, 0], [0, 0, 255]].map { picture.count(near: $0) > 200 }
                }
                #expect(colors == [[true, false], [false, true]])
            }
        }
    }

    @Test(arguments: Engine.allCases, ["view", "scroll"]) func theThemesOwnRulesGoOnWorking(
        engine: Engine, trigger: String
    ) throws {
        let theme = """
            @keyframes in{0%{opacity:0}}.in{animation-name:in;animation-duration:.01s;animation-fill-mode:both}
            .card{position:relative;height:90px}.card a:after{content:'';position:absolute;inset:0}
            button{padding:20px 60px}h2 span:last-child{display:block}
            """
        let options = "data-glyphcast='wave; trigger: \(trigger)'"
        let page = try Way.applying(
            to: "<div class=card><h2 \(options)><a href=#>Card</a></h2></div><button \(options)>Go</button>"
                + "<h2 id=two \(options)>Two <span>lines</span></h2><h2 class=in \(options)>Fading</h2>"
                + "<a id=float href=# style='float:right;padding:9px'>Beside</a><h2 \(options)>Plain</h2><p style=height:5000px>"
        )
        try Browser.with(engine) { browser in
            try browser.show(page + style(theme))
            let facts: [String] = try browser.evaluate(
                """
                await new Promise(next => setTimeout(next, 100));
                const hit = selector => {
                    const box = document.querySelector(selector).getBoundingClientRect();
                    return document.elementFromPoint(box.right - 9, box.bottom - 9).localName;
                };
                return [hit('.card'), hit('button'), hit('#float'), String(two.offsetHeight), getComputedStyle(document.querySelector('.in')).opacity];
                """)
            #expect(facts == ["a", "button", "a", "80", "1"])
        }
    }

    @Test(arguments: Engine.allCases, ["Plain words", "Some <em>emphasis</em> here", "A <a href=#>link</a>"])
    func itKeepsToABoxThatScrolls(engine: Engine, content: String) throws {
        let heading = try Way.applying(to: "<h2 data-glyphcast=float>\(content)</h2>")
        try Browser.with(engine) { browser in
            try browser.showPaused(
                style()
                    + "<main style='height:300px;overflow:auto'><p style='height:4000px;margin:0'></p>\(heading)</main>"
            )
            let facts: [Double] = try browser.evaluate(
                """
                const spare = document.documentElement.scrollHeight - document.documentElement.clientHeight;
                document.querySelector('main').scrollTop = 9999;
                await frames(); await frames();
                const top = selector => document.querySelector(selector).getBoundingClientRect().top;
                return [spare, Math.abs(top('u') - top('[data-glyphcast-run]'))];
                """)
            #expect(facts[1] <= 1, "how far the overlay is from its word")
            withKnownIssue("WebKit has only absolute overlays") {
                #expect(facts[0] == 0, "how far the page can be scrolled")
            } when: {
                engine == .webKit && content.contains("<a")
            }
        }
    }

    @Test(arguments: Engine.allCases) func theOverlaysStayOnTheirWordsInAScrolledPage(engine: Engine) throws {
        let contents = ["Plain", "<a href=#>Link</a>", "A <span data-glyphcast-swap=b>swap</span>"]
        let headings =
            try Way.applying(to: contents.map { "<h2 data-glyphcast='effect: glow'>\($0)</h2>" }.joined())
            + RenderRequest(["Span"], ["format": "html-text", "effect": "glow"]).markup
        let space = "<div style='height:3000px'></div>"
        try Browser.with(engine) { browser in
            try browser.showPaused(
                style() + space + headings + "<div style='translate:1px'>\(headings)</div>" + space)
            let strays: [Double] = try browser.evaluate(
                """
                scrollTo(0, 2800);
                await frames(); await frames();
                return [...document.querySelectorAll('h2, span:has(> span > [inert]):not(h2 *)')].flatMap(heading => {
                    const top = heading.getBoundingClientRect().top;
                    return [...heading.querySelectorAll('b[data-c]')].map(box => Math.abs(box.getBoundingClientRect().top - top));
                });
                """)
            #expect(strays.count > 8 && strays.allSatisfy { $0 < 20 }, "within half a line: \(strays)")
        }
    }

    @Test(arguments: Engine.allCases) func whatIsInAHeadingStaysAndWorks(engine: Engine) throws {
        let theme =
            "h2>a{color:#c00}h2 code{font:inherit;color:#00c;background:#eee;padding:0 4px}.sr-only{position:absolute;clip-path:inset(50%)}"
        let content =
            "Use <code>it</code>, <em>then</em> <a href=#x>read on</a> <img width=9 height=9 alt='' src=data:,> now"
            + "<span class=sr-only> unseen</span><a class=headerlink href=#y>¶</a>"
        let applied = try Way.applying(
            to: "<h2 data-glyphcast='enter: fade; exit: fade; stay: 60'>\(content)</h2>")
        try Browser.with(engine) { browser in
            try browser.showPaused(
                style(theme)
                    + "<div class=cell>\(applied)</div><div class=cell id=plain><h2>\(content)</h2></div>")
            try browser.perform("await seek(20)")
            let pictures = try browser.pictures(of: ".cell")
            #expect(pictures[0].difference(from: pictures[1]) < pictures[1].differenceOfOnePixel)
            #expect(
                try browser.accessibleName(of: "h2").filter { $0 != " " }
                    == browser.accessibleName(of: "#plain h2").filter { $0 != " " })
            let facts: [String] = try browser.evaluate(
                """
                let count = 0;
                while (count < 9 && find('Use it, then read on')) count++;
                const link = document.querySelector('h2 a').getClientRects()[0];
                return [String(count), document.elementFromPoint(link.x + 9, link.y + 20).closest('a').hash];
                """)
            #expect(facts == ["2", "#x"], "once in each heading, and the link takes the pointer")
            var stops: [String] = []
            for _ in 0..<3 {
                try browser.perform(
                    "getSelection().removeAllRanges(); window.started ??= document.querySelector('h2 a').focus() ?? true"
                )
                stops.append(
                    try browser.evaluate(
                        "return document.activeElement.hash + (document.activeElement.closest('#plain') ? ' plain' : '')"
                    ))
                try browser.press("\u{E004}")
            }
            #expect(stops == ["#x", "#y", "#x plain"])
        }
    }
}

extension Picture {
    /// How it differs from itself, one pixel further to the right.
    fileprivate var differenceOfOnePixel: Double {
        cropped(x: 0, y: 0, width: width - 1, height: height).difference(
            from: cropped(x: 1, y: 0, width: width - 1, height: height))
    }
}
