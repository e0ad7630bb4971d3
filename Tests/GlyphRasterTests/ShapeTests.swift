import GlyphCodecs
import Glyphcast
import TestSupport
import Testing

/// Shapes past what FreeType draws in one go.
struct ShapeTests {
    func picture(of outline: Outline, border: Double = 0) throws -> Picture {
        var node = Node(.shape(Shape(outline)))
        node.fill = Fill(Paint(hex: 0), across: outline.bounds)
        if border > 0 { node.fill?.border = Border(color: .rgba(RGBA(hex: 0)), width: border) }
        let options = Raster.Options(scale: 1, framesPerSecond: 25)
        return try Picture(png: Raster(Scene(framing: node, padding: 1), options: options).png(at: .still))
    }

    /// One contour that goes round a square of 40 px many times.
    func square(laps: Int) -> Outline {
        let lap = Outline(Rect(width: 40, height: 40)).steps.map { Outline.Step.line($0.end) }
        return Outline([.move(.zero)] + repeatElement(lap, count: laps).joined().dropFirst())
    }

    @Test func aLongEdgeThatIsNearlyLevelIsDrawn() throws {
        let bar = Outline(Rect(width: 3000, height: 5)).applying(.rotation(degrees: 0.01))
        #expect(abs(try picture(of: bar).ink / 15_000 - 1) < 0.005)
    }

    @Test func aBorderOfVeryManyPointsIsDrawn() throws {
        let area = 44.0 * 44 - (4 - Double.pi) * 2 * 2
        #expect(abs(try picture(of: square(laps: 3000), border: 2).ink / area - 1) < 0.005)
    }

    @Test func aGlyphOfTooManyPointsIsRefused() {
        #expect(complaint { try picture(of: square(laps: 8192)) }.contains("32,767 points"))
    }
}
