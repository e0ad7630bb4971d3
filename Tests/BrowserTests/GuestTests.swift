import TestSupport
import Testing

/// A heading in somebody's page takes that page's scheme, and keeps within its room.
@Suite(.serialized) struct GuestTests {
    func realText(_ texts: [String], _ options: [String: String]) throws -> String {
        try Specimen(texts: texts, options: ["format": "html-text", "tag": "h1"]).with(options).markup
    }

    @Test(arguments: Engine.allCases) func inlineTextFollowsThePagesSchemeAndNotTheSystems(engine: Engine)
        throws
    {
        let look = ["color": "#f00", "dark-color": "#00f", "effect": "none", "size": "60"]
        let headings = try [
            realText(["HH"], look), Specimen(texts: ["HH"], options: look).with(["format": "html"]).markup,
        ]
        #expect(!headings.joined().contains("prefers-color-scheme"))
        try Browser.with(engine) { browser in
            for heading in headings {
                try browser.show(
                    ["light", "dark"].map { "<div class=cell style='color-scheme:\($0)'>\(heading)</div>" }
                        .joined())
                let pictures = try browser.pictures(of: ".cell")
                let colors = [[255, 0, 0], [0, 0, 255]]
                #expect(
                    pictures.map { picture in colors.map { picture.count(near: $0) > 200 } } == [
                        [true, false], [false, true],
                    ])
            }
        }
    }

    @Test(arguments: Engine.allCases) func aHeadingNeverWidensThePage(engine: Engine) throws {
        let headings = try [
            realText(["The <swap>fastest|most delightful</swap> way"], ["markup": "true"]),
            realText(["Everything your team needs"], ["effect": "spread"]),
            realText(["Everything your team needs"], ["effect": "stamp"]),
        ]
        try Browser.with(engine) { browser in
            for heading in headings {
                try browser.showPaused(
                    "<main style='width:360px;overflow:auto;text-align:center;font:32px sans-serif'>\(heading)</main>"
                )
                let widths: [Int] = try browser.evaluate(
                    """
                    const widths = [];
                    for (let time = 0; time < 5; time += 0.1) { await seek(time); widths.push(document.querySelector('main').scrollWidth); }
                    return widths;
                    """)
                #expect(widths.max() == 360)
            }
        }
    }

    @Test(arguments: [nil, "bounce", "focus", "stamp", "jelly", "size"]) func noEffectMakesWordsCollide(
        effect: String?
    ) throws {
        let heading = try realText(["Everything your team needs"], effect.map { ["effect": $0] } ?? [:])
        try Browser.with { browser in
            try browser.showPaused("<main style='font:24px sans-serif'>\(heading)</main>")
            let gaps: [Double] = try browser.evaluate(
                """
                const words = [...document.querySelectorAll('b[data-c]')];
                const opacity = node => node.matches('main') ? 1 : getComputedStyle(node).opacity * opacity(node.parentNode);
                const gaps = [];
                for (let time = 0; time < 2; time += 0.04) {
                    await seek(time);
                    const boxes = words.filter(word => opacity(word) > 0.3).map(word => ({...word.getBoundingClientRect().toJSON(), word: word.dataset.c}));
                    // A blurred word has several copies.
                    boxes.slice(1).forEach((box, index) => box.word != boxes[index].word && gaps.push(box.left - boxes[index].right));
                }
                return gaps;
                """)
            #expect(try #require(gaps.min()) > -0.5)
        }
    }

    @Test(arguments: [(["မြို့ ကြီး"], "reveal"), (["ÅÉ", "gj"], "slide")])
    func aMaskHidesNothingOfARestingLetter(texts: [String], effect: String) throws {
        let look = ["size": "80", "color": "black"]
        let masked = try realText(texts, look.merging(["effect": effect, "repeat": "forever"]) { $1 })
        let plain = try realText([texts[0]], look.merging(["effect": "none"]) { $1 })
        try Browser.with { browser in
            try browser.showPaused(
                [masked, plain].map { "<div class=cell style='padding:30px;line-height:1'>\($0)</div>" }
                    .joined())
            try browser.perform("await seek(\(effect == "reveal" ? 1.6 : 0.2))")
            let pictures = try browser.pictures(of: ".cell")
            #expect(abs(pictures[0].ink / pictures[1].ink - 1) < 0.01)
        }
    }

    @Test func aTextCanSlideOverItselfOnHover() throws {
        let heading = try realText(["A", "A"], ["effect": "slide", "trigger": "hover"])
        try Browser.with { browser in
            try browser.show("<style>h1{margin:0}</style>" + heading)
            try browser.point(x: 8, y: 16)
            let count: Int = try browser.evaluate("return document.getAnimations().length")
            #expect(count > 0)
            try browser.point(x: 500, y: 500)
        }
    }
}
