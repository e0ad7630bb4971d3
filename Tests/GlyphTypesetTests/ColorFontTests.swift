import Foundation
import GlyphSettings
import Glyphcast
import TestSupport
import Testing

/// The fonts are those of `make_fonts.py`. The browser tests compare what they draw with Chromium's own text.
struct ColorFontTests {
    func warnings(_ text: String, font: String) throws -> String {
        let request = try RenderRequest([text], ["font": TestFont.made(font)])
        return try request.heading.export(request.export).warnings.map(\.message).joined()
    }

    @Test(
        .runsPrograms,
        arguments: [
            ("L", "contains itself"), ("D", "limit of 64 levels"), ("k", "limit of 20,000 paints"),
            ("P", "limit of 20,000 paints"),
        ])
    func aGraphThatLoopsOrExplodesIsRefused(letter: String, cause: String) throws {
        let said = complaint { try typeset(letter, fonts: [TestFont.made("Faults")]) }
        #expect(said.contains(cause))
        #expect(said.contains("Faults"))
    }

    @Test(.runsPrograms) func layersOfVersionZeroHaveTheSameLimit() throws {
        #expect(
            complaint { try typeset("A", fonts: [TestFont.made("Layers")]) }.contains(
                "limit of 20,000 paints"))
    }

    @Test(.runsPrograms) func anOutlineOnColourGlyphsAloneIsWarnedOf() throws {
        let request = try RenderRequest(["AB"], ["font": TestFont.made("Paints"), "outline": "2 black"])
        #expect(
            try request.heading.export(request.export).warnings.contains {
                $0.message.contains("outline has no effect")
            })
    }

    @Test(.runsPrograms) func aPaintMayBeUsedManyTimesWithinTheLimit() throws {
        #expect(try warnings("vY", font: "Faults") == "")
    }

    /// This font has no "a" and no "A", as the subset of a display font may not.
    @Test(.runsPrograms) func aColourFontWithFewLettersDrawsThem() throws {
        #expect(try typeset("Q", fonts: [TestFont.made("Padded")]).clusters[0].glyphs[0].glyph.isColored)
    }

    @Test(.runsPrograms) func onlyASweepGradientIsWarnedOf() throws {
        #expect(try warnings("ABCDEFGHIJKLMNOPQRS", font: "Paints") == "")
        #expect(try warnings("T", font: "Paints").contains("sweep gradient"))
    }

    @Test(.runsPrograms, arguments: ["Pictures", "OnlyPictures"]) func glyphsInSVGAreNamedAsTheCause(
        font: String
    ) throws {
        let said = try warnings("A", font: font)
        #expect(said.contains("are in SVG"))
        #expect(!said.contains("none of the text"))
    }

    @Test(.runsPrograms, arguments: AnimationSyntax.names) func colorGlyphsMakeAValidFile(syntax: String)
        throws
    {
        let options = ["font": try TestFont.made("Paints"), "effect": "transition", "animation": syntax]
        let markup = try RenderRequest(["AEHNOPS", "TUĆĊē"], options).markup
        #expect(Validator().validate(markup).map(\.message) == [])
    }

    @Test(.runsPrograms, arguments: 0..<20) func aDamagedTableIsDrawnOrRefused(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        var bytes = try [UInt8](contentsOf: TestFont.made("Paints"))
        let record = try #require(bytes.firstRange(of: "COLR".utf8)).lowerBound
        let fields = [8, 12].map { field in
            bytes[record + field..<record + field + 4].reduce(0) { $0 << 8 | Int($1) }
        }
        for _ in 0..<12 {
            bytes[fields[0] + random.integer(2...fields[1] - 1)] = UInt8(random.integer(0...255))
        }
        let folder = try Folder()
        let options = [
            "font": try folder.write("f.ttf", bytes), "axis": "CHNG=1", "effect": "none", "canvas": "90x30",
        ]
        for format in ["svg", "png"] {
            let said = complaint {
                try RenderRequest(["ABCDEFGHIJKLMNOPQRST"], options.merging(["format": format]) { $1 }).asset
            }
            #expect(said == "" || said.contains("colour glyph"))
        }
    }

    /// At the end of its axis, the font shifts the kite of "Q" by (120, -60) thousandths of an em.
    @Test(.runsPrograms, arguments: ["T1=0.5", "T1  =0.5"]) func anAxisWithAPaddedTagIsSet(setting: String)
        throws
    {
        let layout = try typeset("Q", ["axis": setting, "size": "100"], fonts: [TestFont.made("Padded")])
        guard case .painting(.layers(let layers)) = layout.clusters[0].glyphs[0].glyph.artwork else {
            throw TestFailure("not in layers")
        }
        #expect((layers[1].bounds.origin - Point(25 + 6, -70 + 3)).length < 1e-9)
    }

    @Test(arguments: [
        ("😀", "DejaVu Sans", "DejaVu Sans"), ("😀\u{FE0F}", "DejaVu Sans", "Noto Color Emoji"),
        ("❤", "Noto Color Emoji", "Noto Color Emoji"), ("1", "Noto Color Emoji", "Nunito"),
        ("™", "Noto Color Emoji", "Nunito"),
        ("☝🏽", "DejaVu Sans", "Noto Color Emoji"),
    ])
    func aGivenFontComesFirstUnlessTheTextAsks(text: String, given: String, used: String) throws {
        var font = FontSettings(design: .rounded, size: 20, weight: 400)
        font.fonts = [given]
        #expect(try families(drawing: text, in: font) == [used])
    }

    @Test func aTextSelectorPassesOverAGivenEmojiFont() throws {
        var font = FontSettings(design: .rounded, size: 20, weight: 400)
        font.fonts = ["Noto Color Emoji", "DejaVu Sans"]
        #expect(try families(drawing: "😀\u{FE0E}", in: font) == ["DejaVu Sans"])
    }
}
