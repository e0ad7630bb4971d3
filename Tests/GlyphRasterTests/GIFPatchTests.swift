import GlyphPaint
import GlyphPixels
import GlyphSettings
import Glyphcast
import TestSupport
import Testing

@testable import GlyphCodecs

struct GIFPatchTests {
    @Test(arguments: 0..<20) func theStretchesHoldEveryWrongPixelAndStartAndEndOnOne(seed: Int) {
        var random = SeededRandom(seed: seed)
        let frame = Region(columns: 0..<Int.random(in: 1...70, using: &random), rows: 0..<3)
        let left = Int.random(in: frame.columns, using: &random)
        let right = Int.random(in: left + 1...frame.columns.upperBound, using: &random)
        let area = Region(columns: left..<right, rows: 1..<3)
        func indices() -> [UInt8] {
            (0..<frame.area).map { _ in [0, 0, 0, 0, 1, 128].randomElement(using: &random) ?? 0 }
        }
        var grid = ChoiceGrid(frame, filledWith: 0)
        grid.best = indices()
        grid.second = indices()
        let shown = indices()

        let stretches = grid.wrongStretches(in: area, shown: shown, longestGap: 8)
        for y in area.rows {
            let wrong = area.columns.filter { x in
                let place = frame.index(x, y)
                return shown[place] != grid.best[place] && shown[place] != grid.second[place]
            }
            var expected: [Range<Int>] = []
            for x in wrong {
                let isNear = expected.last.map { x - $0.upperBound <= 8 } ?? false
                let start = isNear ? expected.removeLast().lowerBound : x
                expected.append(start..<x + 1)
            }
            #expect(stretches.filter { $0.y == y }.map(\.columns) == expected)
        }
    }

    /// With 200 colours the table fills up several times.
    @Test(.runsPrograms, arguments: [2, 3, 11, 200], 0..<2) func anotherDecoderReadsTheIndicesThatWereChosen(
        colorCount: Int, seed: Int
    ) throws {
        var random = SeededRandom(seed: seed)
        let frame = Region(columns: 0..<300, rows: 0..<200)
        func index() -> UInt8 { UInt8(Int.random(in: 0..<colorCount, using: &random)) }
        var options: [LZWOptimizer.Options] = []
        while options.count < frame.area {
            let isFiller = Int.random(in: 0..<30, using: &random) == 0
            let option =
                isFiller
                ? .init(only: 0) : LZWOptimizer.Options(first: index(), second: index(), third: index())
            options += repeatElement(option, count: Int.random(in: 1...(isFiller ? 90 : 3), using: &random))
        }
        options.removeLast(options.count - frame.area)

        var optimizer = LZWOptimizer(codeSize: GIFWriter.codeSize(forColors: colorCount))
        let chosen = options.withUnsafeBufferPointer { optimizer.choose(from: $0, filler: 0) }
        #expect(zip(options, chosen.indices).allSatisfy { [$0.first, $0.second, $0.third].contains($1) })

        let reds = (0..<colorCount).map { Pixel(straightBits: 0xFF00_0000 | UInt32($0)) }
        let file = try GIFWriter(size: frame, palette: Palette(colors: reds), plays: 1, isOpaque: true)
        try file.add(Patch(region: frame, indices: chosen.indices, codes: chosen.codes), delay: 10)
        let decoded = try #require(Animation(file.finish()).frames.first)
        let isAlike = chosen.indices.indices.allSatisfy { decoded.bytes[4 * $0] == chosen.indices[$0] }
        #expect(isAlike)
    }

    @Test func aProgramThatIgnoresTransparencyShowsTheCardsColourInItsCorners() throws {
        let options = ["format": "gif", "background": "#ffe9b0", "color": "navy", "corner-radius": "16"]
        let gif = try RenderRequest(["Sale"], options).asset.bytes
        // As the specification has it, byte 11 is the index of the background, and the palette starts at byte 13.
        #expect(gif[(13 + 3 * Int(gif[11]))...].prefix(3) == [0xFF, 0xE9, 0xB0])
    }

    @Test(.runsPrograms) func theInsideOfAFadingLetterHasOneColour() throws {
        func frames(_ format: String) throws -> [Picture] {
            let options = [
                "format": format, "fps": "25", "effect": "fade", "color": "black", "background": "white",
            ]
            return try Animation(RenderRequest(["I"], options).asset.bytes).frames
        }
        for (shown, exact) in zip(try frames("gif"), try frames("apng")) {
            let reds = stride(from: 0, to: exact.bytes.count, by: 4)
            let fill = reds.map { exact.bytes[$0] }.min()
            #expect(Set(reds.filter { exact.bytes[$0] == fill }.map { shown.bytes[$0] }).count == 1)
        }
    }

    @Test(.runsPrograms) func aMovingEdgeIsNoFurtherOffThanTheManualSays() throws {
        func frames(_ format: String) throws -> [Picture] {
            let options = ["format": format, "fps": "25", "color": "#1c1c1e", "background": "white"]
            return try Animation(RenderRequest(["Hop"], options).asset.bytes).frames
        }
        let gif = try frames("gif")
        let exact = try frames("apng")
        #expect(gif.count == exact.count)
        let errors = zip(gif, exact).map { shown, exact in
            zip(shown.bytes, exact.bytes).map { abs(Int($0) - Int($1)) }.max() ?? 0
        }
        #expect(errors.max() ?? 255 <= 27)
    }
}
