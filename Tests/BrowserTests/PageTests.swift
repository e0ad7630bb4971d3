import Glyphcast
import TestSupport
import Testing

/// Headings inline in a page.
@Suite(.serialized) struct PageTests {
    @Test(arguments: AnimationSyntax.names) func headingsDisturbNeitherEachOtherNorThePage(animation: String)
        throws
    {
        let parts = [
            try Specimen(texts: ["Alpha"], options: ["color": "red", "animation": animation]).markup,
            try Specimen(
                texts: ["Omega"],
                options: ["color": "linear-gradient(blue, teal)", "effect": "wave", "animation": animation]
            ).markup,
            "<svg width=120 height=40><g><text y=30>Other</text></g></svg>",
        ]
        try Browser.with { browser in
            func pictures(_ page: String) throws -> [Picture] {
                try browser.showPaused(page)
                try browser.perform("await seek(1.75)")
                return try browser.pictures(of: ".cell")
            }
            let alone = try parts.map { try pictures(grid([$0]))[0] }
            for (inCompany, byItself) in zip(try pictures(grid(parts)), alone) {
                #expect(inCompany.difference(from: byItself) < 0.002)
                #expect(byItself.ink > 30)
            }
            let styles =
                "font:italic bold 9px serif;direction:rtl;text-transform:uppercase;letter-spacing:9px;text-shadow:3px 3px red"
            let styled =
                "<style>*{font-family:serif}svg{display:block}</style><h1 style='\(styles)'>\(grid(Array(parts[..<2])))</h1>"
            #expect(zip(try pictures(styled), alone).allSatisfy { $0.difference(from: $1) < 0.002 })
        }
    }

    @Test(arguments: ["svg", "html"], AnimationSyntax.names) func aLayeredHeadingIsOneNamedImage(
        format: String, animation: String
    ) throws {
        let options = [
            "effect": "transition", "format": format, "animation": animation, "label": "Sale ends soon",
        ]
        try Browser.with { browser in
            try browser.show(Specimen(texts: ["Sale", "ends soon"], options: options).markup)
            #expect(try browser.accessibleNodes() == ["image: Sale ends soon"])
        }
    }

    @Test func aFragmentTakesThePagesColourAndShrinksToFit() throws {
        let fragment = try Specimen(texts: ["A long heading"], options: ["format": "html", "effect": "none"])
            .markup
        try Browser.with { browser in
            try browser.show("<div style='width:150px;color:#c00'>\(fragment)</div>")
            let picture = try browser.pictures(of: "svg")[0]
            #expect(picture.width == 150)
            #expect(picture.count(near: [204, 0, 0]) > 200)
        }
    }

    @Test(arguments: GlyphForm.names) func darkVariantsFollowTheColourScheme(form: String) throws {
        let paints = [
            "color": "linear-gradient(red, red)", "dark-color": "lime",
            "dark-background": "linear-gradient(navy, navy)",
        ]
        let specimen = Specimen(texts: ["Night"], options: paints).with(["glyphs": form])
        try Browser.with { browser in
            defer { _ = try? browser.devTools("Emulation.setEmulatedMedia") }
            for (scheme, ink, paper) in [
                ("light", [255, 0, 0], [255, 255, 255]), ("dark", [0, 255, 0], [0, 0, 128]),
            ] {
                try browser.devTools(
                    "Emulation.setEmulatedMedia",
                    ["features": [["name": "prefers-color-scheme", "value": scheme]]])
                try browser.show(grid([specimen.markup]))
                let picture = try browser.pictures(of: ".cell")[0]
                #expect(picture.count(near: ink) > 400)
                #expect(Array(picture[1, 1].prefix(3)) == paper)
            }
        }
    }

    @Test(arguments: AnimationSyntax.names, GlyphForm.names) func oneGradientSpansTheWholeHeading(
        animation: String, form: String
    ) throws {
        let options = [
            "color": "linear-gradient(to right, red 50%, blue 50%)", "animation": animation, "glyphs": form,
        ]
        try Browser.with { browser in
            try browser.showPaused(grid([Specimen(texts: ["HHHHHH"], options: options).markup]))
            try browser.perform("await seek(1.62)")
            let picture = try browser.pictures(of: ".cell")[0]
            let halves = [0, picture.width / 2 + 2].map {
                picture.cropped(x: $0, y: 0, width: picture.width / 2 - 2, height: picture.height)
            }
            #expect(halves[0].count(near: [255, 0, 0]) > 500)
            #expect(halves[0].count(near: [0, 0, 255]) == 0)
            #expect(halves[1].count(near: [0, 0, 255]) > 500)
            #expect(halves[1].count(near: [255, 0, 0]) == 0)
        }
    }

    @Test func paintsMatchTheBrowsersOwnReadingOfTheSameCSS() throws {
        let paints = [
            "RebeccaPurple", "#f80", "#12345680", "rgb(10, 20, 30)", "rgba(100% 0% 50% / 40%)",
            "hsl(200deg 80% 40%)", "hsla(-1turn, 50%, 70%, .5)",
            "hwb(90 20% 30%)", "lab(50 40 -30)", "lch(60% 40 120)", "oklab(.6 .1 -.1)", "oklch(70% .12 200)",
            "color(display-p3 .8 .3 .2)",
            "color(srgb-linear .2 .5 .1)", "color(xyz .3 .3 .5)", "color(xyz-d50 .3 .3 .5)",
            "color(a98-rgb .4 .6 .3)",
            "color(prophoto-rgb .4 .5 .3)", "linear-gradient(red, blue)",
            "linear-gradient(to top left, gold, teal 30%, navy)",
            "linear-gradient(110deg, red -20%, lime, white, blue 140%)",
            "linear-gradient(.3turn, red, transparent, rgb(0 0 255 / .3), black)",
        ]
        let cells = try paints.flatMap { paint in
            [
                "<div style='width:120px;height:50px;background:\(paint)'></div>",
                try Specimen(
                    texts: ["."], options: ["canvas": "120x50", "background": paint, "color": "transparent"]
                ).markup,
            ]
        }
        try Browser.with { browser in
            try browser.showPaused(grid(cells))
            try browser.perform("await seek(2)")
            let pictures = try browser.pictures(of: ".cell")
            for (index, paint) in paints.enumerated() {
                #expect(pictures[2 * index].largestDifference(from: pictures[2 * index + 1]) <= 4, "\(paint)")
            }
        }
    }
}
