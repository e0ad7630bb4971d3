import Glyphcast
import TestSupport
import Testing

struct SpanTests {
    static let plain = font(size: 34)

    static func font(size: Double, weight: Double = 900, design: Design = .rounded) -> FontSettings {
        var font = FontSettings(design: .rounded, size: size, weight: 400)
        font.weight = weight
        font.design = design
        return font
    }

    func engine(base: FontSettings = plain, maxWidth: Double? = nil) throws -> TextLayoutEngine {
        var paragraph = ParagraphSettings(alignment: .center)
        paragraph.alignment = .left
        paragraph.maxWidth = maxWidth
        return try TextLayoutEngine(baseFont: base, paragraph: paragraph, library: FontLibrary())
    }

    func spans(_ texts: [String], in font: FontSettings = plain) -> [TextSpan] {
        texts.map { TextSpan($0, font: font) }
    }

    @Test(arguments: ["AVATAR", "مرحبا بكم", "ab שלום 12 (עולם) cd", "नमस्ते e\u{301}", "one\r\ntwo"])
    func cuttingATextIntoSpansOfOneFontChangesNothing(text: String) throws {
        // One engine gives equal glyphs as one object.
        let engine = try engine()
        let whole = try engine.layout(spans([text]))
        let cut = try engine.layout(spans(text.unicodeScalars.map(String.init)))
        #expect(cut.clusters.map(\.text) == whole.clusters.map(\.text))
        #expect(cut.clusters.map(\.box) == whole.clusters.map(\.box))
        #expect(cut.clusters.flatMap(\.glyphs).map(\.glyph) == whole.clusters.flatMap(\.glyphs).map(\.glyph))
        #expect(
            cut.clusters.flatMap(\.glyphs).map(\.origin) == whole.clusters.flatMap(\.glyphs).map(\.origin))
        #expect(cut.unitTexts() == whole.unitTexts())
    }

    @Test func kerningCrossesSpans() throws {
        // hb-shape kerns this A to 697 of Nunito's 1,000 units.
        let layout = try engine().layout(spans(["A", "V"]))
        #expect(abs(layout.clusters[1].box.minX - 0.697 * 34) < 1e-3)
    }

    @Test func arabicJoinsAcrossSpans() throws {
        #expect(try engine().layout(spans(["ب", "ك", "م"])).unitTexts() == ["بكم"])
    }

    @Test(arguments: [34.0, 50]) func aRightToLeftRunIsOrderedAcrossSpans(secondSize: Double) throws {
        let layout = try engine().layout(spans(["aאב"]) + spans(["גדb"], in: Self.font(size: secondSize)))
        let fromTheLeft = layout.clusters.sorted { $0.box.minX < $1.box.minX }
        #expect(fromTheLeft.map(\.source.lowerBound) == [0, 4, 3, 2, 1, 5])
    }

    @Test func aSpanIsSetInItsOwnSizeOnTheSameBaseline() throws {
        // JetBrains Mono's advance is 0.6 em, its ascent 1.02 and its descent 0.3.
        let small = Self.font(size: 20, weight: 400, design: .monospaced)
        let large = Self.font(size: 50, weight: 400, design: .monospaced)
        let layout = try engine(base: small).layout(
            spans(["a"], in: small) + spans(["b"], in: large) + spans(["c"], in: small))
        #expect(layout.clusters.flatMap(\.glyphs).map(\.glyph.metrics.size) == [20, 50, 20])
        #expect(layout.clusters.map { $0.box.minX.rounded(places: 3) } == [0, 12, 42])
        #expect(layout.clusters.map(\.baseline) == [0, 0, 0])
        #expect(abs(layout.box.minY + 51) < 1e-3)
        #expect(abs(layout.box.maxY - 15) < 1e-3)
    }

    @Test func aSpanIsSetInItsOwnWeight() throws {
        // hb-shape gives Nunito's B an advance of 702 units at weight 900, and 666 at 200.
        let layout = try engine().layout(spans(["B"]) + spans(["B"], in: Self.font(size: 34, weight: 200)))
        #expect(abs(layout.clusters[0].box.width - 0.702 * 34) < 1e-3)
        #expect(abs(layout.clusters[1].box.width - 0.666 * 34) < 1e-3)
    }

    @Test func aClusterKnowsItsSpanAndItsScalars() throws {
        // The accent opens a span, but belongs to the letter before it.
        let layout = try engine().layout(spans(["", "ae", "\u{301}b", "", "c"]))
        #expect(layout.clusters.map(\.span) == [1, 1, 2, 4])
        #expect(layout.clusters.map(\.source) == [0..<1, 1..<3, 3..<4, 4..<5])
    }

    @Test func spansAndScalarsAreCountedAcrossLineBreaks() throws {
        let layout = try engine().layout(spans(["a\nb", "c\r\n", "\nd"]))
        #expect(layout.clusters.map(\.line) == [0, 1, 1, 3])
        #expect(layout.clusters.map(\.span) == [0, 0, 1, 2])
        #expect(layout.clusters.map(\.source) == [0..<1, 2..<3, 3..<4, 7..<8])
    }

    @Test func spansAndScalarsAreCountedAcrossWrappedLines() throws {
        // Three letters of 12 px fit on a line.
        let font = Self.font(size: 20, weight: 400, design: .monospaced)
        let layout = try engine(base: font, maxWidth: 40).layout(spans(["ab c", "d e\u{AD}fgh"], in: font))
        let letters = layout.clusters.filter { $0.text.first?.isLetter == true }
        #expect(letters.map(\.line) == [0, 0, 1, 1, 2, 3, 3, 3])
        #expect(letters.map(\.span) == [0, 0, 0, 1, 1, 1, 1, 1])
        #expect(letters.map(\.source.lowerBound) == [0, 1, 3, 4, 6, 8, 9, 10])
    }
}
