import Foundation
import GlyphWebFont
import Glyphcast
import TestSupport
import Testing

struct WebFontTests {
    /// What HarfBuzz makes of a text in a font that Google's decoder has unpacked.
    func shape(_ text: String, in woff2: [UInt8], _ options: String...) throws -> String {
        let folder = try Folder()
        try #require(try run(["woff2_decompress", folder.write("f.woff2", woff2)]).status == 0)
        return try run(["hb-shape", folder["f.ttf"], "--no-glyph-names", "--no-clusters", text] + options)
            .output
    }

    func embeddedFont(in svg: String) throws -> [UInt8] {
        Array(
            try #require(svg.firstMatch(of: /base64,([^)]+)/).flatMap { Data(base64Encoded: String($0.1)) }))
    }

    func font(of outline: Outline, advance: Double) throws -> [UInt8] {
        let metrics = Glyph.Metrics(
            size: 200, ascent: 200, descent: 0, lineGap: 0, unitsPerEm: 2048, hasOverlaps: false)
        return try WebFont(
            [Glyph(.outline(outline), character: "a", advance: advance, metrics: metrics)], magnification: 1
        ).woff2()
    }

    @Test(.runsPrograms) func theEmbeddedFontIsValidWOFF2WithOnlyTheGlyphsInUse() throws {
        let font = try embeddedFont(in: Heading("Hop in sequence").svg())
        #expect(try shape("HceinopqsuZ", in: font, "--no-positions") == "[1|2|3|4|5|6|7|8|9|10|0]\n")
    }

    @Test(.runsPrograms) func equalAdvancesAreStoredOnce() throws {
        let font = try embeddedFont(in: Heading("abc", style: Style(design: .monospaced)).svg())
        // Every glyph of JetBrains Mono is 0.6 em wide.
        #expect(try shape("abc", in: font, "--font-size=1000") == "[1+600|2+600|3+600]\n")
        let folder = try Folder()
        try run(["woff2_decompress", folder.write("f.woff2", font)])
        let plain = try folder.bytes("f.ttf")
        let record = try #require(plain.firstRange(of: "hmtx".utf8)).lowerBound
        // An advance and a bearing for .notdef and for "a", and a bearing alone for each other letter.
        #expect(plain[record + 12..<record + 16] == [0, 0, 0, 4 + 4 + 2 + 2])
    }

    @Test(.runsPrograms, arguments: [100, 1800, 4000]) func aGlyphManyEmsWideKeepsItsShape(width: Int) throws
    {
        let bar = try font(
            of: Outline(Rect(y: -100, width: Double(width), height: 100)), advance: Double(width))
        #expect(
            try shape("a", in: bar, "--font-size=200", "--show-extents")
                == "[1+\(width)<0,100,\(width),-100>]\n")
    }

    @Test func aGlyphWithMorePointsThanAFontCanCountIsRefused() {
        let squares = (0..<16_384).flatMap { _ in Outline(Rect(width: 9, height: 9)).steps }
        #expect(complaint { try font(of: Outline(squares), advance: 9) }.contains("glyphs: outlines"))
    }
}
