import GlyphSettings
import Glyphcast
import TestSupport
import Testing

struct OverlapTests {
    func perimeter(of rects: [Rect]) -> Double {
        let outline = Outline(rects.flatMap { Outline($0).steps }).removingOverlaps(tolerance: 0.001)
        return outline.polylines.flatMap { zip($0, $0.dropFirst()) }.reduce(0) { $0 + ($1.1 - $1.0).length }
    }

    /// Rectangles on a small grid share many edges and corners. The perimeter is counted cell by cell.
    @Test(arguments: 0..<60) func theEdgeOfRectanglesIsThatOfTheCellsThatTheyCover(seed: Int) {
        var random = SeededRandom(seed: seed)
        func length(_ range: ClosedRange<Int>) -> Double { Double(random.integer(range)) }
        let rects = (0..<random.integer(1...6)).map { _ in
            Rect(x: length(0...4), y: length(0...4), width: length(1...3), height: length(1...3))
        }
        func isCovered(_ x: Int, _ y: Int) -> Bool {
            rects.contains {
                ($0.minX..<$0.maxX).contains(Double(x)) && ($0.minY..<$0.maxY).contains(Double(y))
            }
        }
        var edgeCount = 0
        for x in -1...7 {
            for y in -1...7 {
                if isCovered(x, y) != isCovered(x + 1, y) { edgeCount += 1 }
                if isCovered(x, y) != isCovered(x, y + 1) { edgeCount += 1 }
            }
        }
        #expect(abs(perimeter(of: rects) - Double(edgeCount)) < 0.1)
    }

    @Test func twoDiscsKeepTheirCurves() {
        let discs = [0.0, 10].map { Outline(Rect(x: $0, width: 20, height: 20), cornerRadius: 10) }
        let edge = Outline(discs.flatMap(\.steps)).removingOverlaps(tolerance: 0.01)
        #expect(edge.steps.count < 12)
        // Each point is on one circle, and not within the other.
        for point in edge.polylines.joined() {
            let nearest = min((point - Point(10, 10)).length, (point - Point(20, 10)).length)
            #expect(abs(nearest - 10) < 0.03)
        }
    }

    @Test func anOutlineWithNoOverlapIsLeftAlone() {
        let outline = Outline(Rect(width: 20, height: 20), cornerRadius: 4)
        #expect(outline.removingOverlaps(tolerance: 0.01) == outline)
    }

    func winding(of lines: [[Point]], at point: Point) -> Int {
        var winding = 0
        for line in lines {
            for (start, end) in zip(line, line.dropFirst()) where (start.y <= point.y) != (end.y <= point.y) {
                let x = start.x + (end.x - start.x) * (point.y - start.y) / (end.y - start.y)
                if x > point.x { winding += end.y > start.y ? 1 : -1 }
            }
        }
        return winding
    }

    /// The letter's ink ends within a thousandth of an em of the middle of each longer piece of the edge.
    @Test(arguments: Design.names, ["400", "900"]) func noLineIsLeftWithinALetter(
        design: String, weight: String
    ) throws {
        let options = ["design": design, "weight": weight, "size": "1000", "effect": "none"]
        let text = "ABEHKMQRWXZabefgkmrtxy2348&@#$%*ßøæÅçЖф"
        for glyph in try RenderRequest([text], options).scene.sightings(at: .still).map(\.glyph) {
            let outline = try #require(glyph.outline)
            let ink = outline.polylines
            let pieces = outline.removingOverlaps(tolerance: 1).polylines.flatMap { zip($0, $0.dropFirst()) }
            let hidden = pieces.filter { start, end in
                let length = (end - start).length
                guard length > 12 else { return false }
                let aside = (end - start).perpendicular * (0.1 / length)
                let middle = (start + end) * 0.5
                let across = (-10...10).lazy.map { winding(of: ink, at: middle + aside * Double($0)) != 0 }
                return across.allSatisfy { $0 == across.first }
            }
            #expect(hidden.count == 0, "in \(glyph.character.map(String.init) ?? "")")
        }
    }
}
