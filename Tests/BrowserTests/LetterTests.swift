import Foundation
import GlyphSettings
import Glyphcast
import TestSupport
import Testing

/// Outlines, shadows, pens and colour fonts, against Chromium's own text in the same font.
@Suite(.serialized) struct LetterTests {
    static let lines = [
        ("WAVY Tk4 &e", TestFont.builtIn("Inter")), ("مرحبا بكم", TestFont.noto("SansArabic")),
        ("नमस्ते दुनिया", TestFont.noto("SansDevanagari")),
    ]

    /// Chromium's picture of each heading's text as one `<text>`, on the same canvas and at the same place.
    ///
    /// - Parameter style: The CSS that stands for the heading's paint.
    func references(for specimens: [Specimen], style: String) throws -> [Picture] {
        let cells = try specimens.enumerated().map { index, specimen in
            let scene = try specimen.scene
            let font = try serve([UInt8](contentsOf: #require(specimen.options["font"])), as: "font")
            return """
                <style>@font-face{font-family:f\(index);src:url(\(font));font-weight:1 1000}</style>
                <svg width=\(scene.size.width) height=\(scene.size.height)><text x=\(scene.root.position.x)
                y=\(scene.root.position.y) style="font:400 \(specimen.options["size"] ?? "")px f\(index);
                font-variant-ligatures:no-common-ligatures;text-rendering:geometricPrecision;\(style)"
                >\(specimen.texts[0].replacing("&", with: "&amp;"))</text></svg>
                """
        }
        return try pictures(of: cells, in: .chromium)
    }

    func pictures(of cells: [String], in engine: Engine, at time: Double = 60) throws -> [Picture] {
        try Browser.with(engine) { browser in
            try browser.showPaused(grid(cells))
            try browser.perform("await seek(\(time))")
            return try browser.pictures(of: ".cell")
        }
    }

    /// The headings as SVG text, as SVG outlines and as PNG, each with the name of its form.
    func forms(of specimens: [Specimen], at time: Double = 60) throws -> [(name: String, pictures: [Picture])]
    {
        let vectors = try GlyphForm.names.map { form in
            (
                form,
                try pictures(
                    of: specimens.map { try $0.with(["glyphs": form]).markup }, in: .chromium, at: time)
            )
        }
        return vectors + [("png", try specimens.map { try $0.scene.picture(at: .playing(time)) })]
    }

    func specimens(_ options: [String: String]) -> [Specimen] {
        Self.lines.map { text, font in
            Specimen(texts: [text], options: ["font": font, "weight": "400", "size": "90", "effect": "none"])
                .with(options)
        }
    }

    /// A bite or a construction line changes some squares by over half the range. Smoothing changes none by a quarter.
    func expectAlike(_ picture: Picture, _ reference: Picture, _ comment: Comment) {
        #expect(reference.ink > 300, comment)
        #expect(picture.colorDifferences(from: reference).max() ?? 255 < 64, comment)
    }

    static let stroke = "stroke:#000;stroke-linejoin:round;paint-order:stroke;stroke-width:"
    /// On a white page, a white fill looks like none.
    static let looks: [([String: String], String)] = [
        (["color": "gold", "outline": "8 black"], "fill:gold;\(stroke)16"),
        (
            ["color": "gold", "outline": "8 black", "effect": "bounce", "repeat": "1"],
            "fill:gold;\(stroke)16"
        ),
        (["color": "gold", "outline": "6 #0008"], "fill:gold;\(stroke)12;stroke:#777"),
        (["color": "transparent", "outline": "2 black"], "fill:#fff;\(stroke)4"),
        (["color": "transparent", "outline": "8 black", "effect": "rise"], "fill:#fff;\(stroke)16"),
        (["color": "transparent", "outline": "2 black", "effect": "typewriter"], "fill:#fff;\(stroke)4"),
        (["color": "gold", "outline": "8 black", "effect": "focus"], "fill:gold;\(stroke)16"),
        (
            ["color": "gold", "shadow": "-9 4 3 navy", "effect": "rise"],
            "fill:gold;text-shadow:-9px 4px 3px navy"
        ),
    ]

    @Test(arguments: looks) func outlinesAndShadowsLookAsInChromiumsOwnText(
        options: [String: String], style: String
    )
        throws
    {
        let specimens = specimens(options)
        let references = try references(for: specimens, style: style)
        for form in try forms(of: specimens) {
            for index in specimens.indices {
                expectAlike(form.pictures[index], references[index], "\(specimens[index]) as \(form.name)")
            }
        }
    }

    /// How many inked pixels of a picture are more than 2 px inside the black letters of another.
    func inkCount(in picture: Picture, within letters: Picture) -> Int {
        let filled = letters.darkness
        let drawn = picture.darkness
        let width = letters.width
        let around = (-2...2).flatMap { row in (-2...2).map { row * width + $0 } }
        return filled.indices.dropFirst(2 * width + 2).dropLast(2 * width + 2).count { pixel in
            drawn[pixel] > 60 && around.allSatisfy { filled[pixel + $0] > 128 }
        }
    }

    /// These two move each glyph to a whole pixel, which a thin line cannot be compared through.
    @Test(arguments: [Engine.firefox, .webKit]) func otherEnginesDrawHollowLettersToo(engine: Engine) throws {
        let specimens = specimens(["color": "transparent", "outline": "3 black"])
        let hollow = try references(for: specimens, style: "fill:#fff;\(Self.stroke)6")
        let filled = try references(for: specimens, style: "fill:#000")
        for (index, picture) in try pictures(of: specimens.map { try $0.markup }, in: engine).enumerated() {
            #expect(abs(picture.ink / hollow[index].ink - 1) < 0.05, "\(specimens[index])")
            #expect(inkCount(in: picture, within: filled[index]) == 0, "\(specimens[index])")
        }
    }

    /// The letters start to fill at 0.7 of the duration, when the pen has done most of its way.
    @Test func thePenKeepsToTheEdgeOfChromiumsLetters() throws {
        let specimens = specimens(["effect": "draw", "duration": "1", "stagger": "0", "pen-width": "1"])
        let references = try references(for: specimens, style: "fill:#000")
        for form in try forms(of: specimens, at: 0.699) {
            for (picture, reference) in zip(form.pictures, references) {
                #expect(picture.ink > 500, "as \(form.name)")
                #expect(inkCount(in: picture, within: reference) == 0, "as \(form.name)")
            }
        }
    }

    // MARK: Colour fonts

    func colorGlyphs(_ characters: some Sequence<Character>, _ options: [String: String] = [:]) throws
        -> [Specimen]
    {
        let font = try TestFont.made("Paints")
        let usual = ["font": font, "size": "100", "effect": "none", "color": "green"]
        return characters.map { Specimen(texts: [String($0)], options: usual).with(options) }
    }

    /// Within a colour glyph, which has few edges, most squares must be near and none far off.
    func expectSameColors(_ picture: Picture, _ reference: Picture, _ comment: Comment) {
        let differences = picture.colorDifferences(from: reference).sorted()
        #expect(reference.ink > 100, comment)
        #expect(differences[differences.count * 8 / 10] <= 8, comment)
        #expect(differences[differences.count - 1] < 100, comment)
    }

    @Test(arguments: Engine.allCases) func everyKindOfPaintLooksAsInChromiumsOwnText(engine: Engine) throws {
        let compositeModes = (0x100..<0x11B).compactMap(Unicode.Scalar.init).map(Character.init)
        let specimens = try colorGlyphs("ABCDEFGHIJKLMNOPQRSTU" + compositeModes)
        let references = try references(for: specimens, style: "fill:green;color:green")
        let seen = try pictures(of: specimens.map { try $0.markup }, in: engine)
        for (index, specimen) in specimens.enumerated() {
            // WebKit overstates thin shapes, so it brightens the centre of a sweep whose wedges are added up.
            let isKnownToStray = engine == .webKit && specimen.texts == ["U"]
            withKnownIssue("the centre of a translucent sweep") {
                expectSameColors(seen[index], references[index], "\(specimen.texts)")
            } when: {
                isKnownToStray
            }
            guard engine == .chromium else { continue }
            expectSameColors(
                try specimen.scene.picture(at: .still), references[index], "\(specimen.texts) as PNG")
        }
    }

    @Test func aColorGlyphFollowsItsFontsAxis() throws {
        let specimens = try colorGlyphs("QR", ["axis": "CHNG=0.75"])
        let references = try references(for: specimens, style: "font-variation-settings:'CHNG' 0.75")
        let unvaried = try self.references(for: specimens, style: "")
        for form in try forms(of: specimens) {
            for index in specimens.indices {
                #expect(references[index].colorDifferences(from: unvaried[index]).max() ?? 0 > 30)
                expectSameColors(
                    form.pictures[index], references[index], "\(specimens[index].texts) as \(form.name)")
            }
        }
    }

    @Test(arguments: Engine.allCases) func layeredEmojiAreSmooth(engine: Engine) throws {
        let options = ["font": TestFont.layeredEmoji, "size": "64", "effect": "none"]
        let specimens = ["🕸️", "🚲", "🎡"].map { Specimen(texts: [$0], options: options) }
        let references = try references(for: specimens, style: "")
        for (picture, reference) in zip(
            try pictures(of: specimens.map { try $0.markup }, in: engine), references)
        {
            #expect(picture.difference(from: reference) < 0.05)
        }
    }
}
