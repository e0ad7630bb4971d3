import GlyphGraphics
import TestSupport
import Testing

/// The expected values follow the rules of CSS Images Level 3.
struct GradientTests {
    let box = Rect(width: 200, height: 100)

    func gradient(_ arguments: String) throws -> Gradient {
        let kind = try Paint(css: "linear-gradient(\(arguments))").kind
        let gradient: Gradient? = if case .gradient(let gradient) = kind { gradient } else { nil }
        return try #require(gradient)
    }

    @Test(arguments: [
        ("red, red, red", [0, 0.5, 1]), ("red, red, red 50%, red", [0, 0.25, 0.5, 1]),
        ("red 50%, red 25%, red", [0.5, 0.5, 1]), ("red 0 25%, red", [0, 0.25, 1]),
    ])
    func stopsSpreadEvenlyAndNeverGoBack(stops: String, positions: [Double]) throws {
        #expect(try gradient(stops).stops.map(\.position) == positions)
    }

    @Test(arguments: [
        ("", Point(100, 100)), ("to top,", Point(100, 0)), ("to right,", Point(200, 50)),
        ("to bottom,", Point(100, 100)), ("to left,", Point(0, 50)), ("0.25turn,", Point(200, 50)),
        // Toward a corner, the line is at right angles to the diagonal between the two neighbouring corners.
        ("to bottom right,", Point(140, 130)), ("to right top,", Point(140, -30)),
        ("to left bottom,", Point(60, 130)), ("to top left,", Point(60, -30)),
    ])
    func theLineRunsThroughTheCentreToItsEnd(direction: String, end: Point) throws {
        let line = try gradient(direction + "red, blue").line(in: box)
        #expect((line.end - end).length < 1e-9)
        #expect(((line.start + line.end) * 0.5 - box.center).length < 1e-9)
    }

    @Test func stopsOutsideTheBoxLengthenTheLine() throws {
        let gradient = try gradient("to right, red -50%, blue 150%")
        #expect(gradient.stops.map(\.position) == [0, 1])
        #expect(try (gradient.line(in: box).start - Point(-100, 50)).length < 1e-9)
        #expect(try (gradient.line(in: box).end - Point(300, 50)).length < 1e-9)
    }

    @Test func aFadeToTransparentDoesNotPassThroughGrey() throws {
        let stops = try gradient("red, transparent").stops
        #expect(stops[1].color == .rgba(RGBA(hex: 0xFF0000, alpha: 0)))
        #expect(stops[1].position == 1)
    }

    @Test func coloursMixPremultiplied() throws {
        // Halfway, the alpha is 0.75, of which red gives 0.5 and blue 0.25.
        let middle = try gradient("red, rgb(0 0 255 / 0.5)").stops.first { $0.position == 0.5 }
        #expect(middle?.color.css == "rgba(170,0,85,.75)")
    }

    @Test(arguments: [
        ("red", "from 2 to 256"), ("to left right, red, blue", "not a direction"),
        ("red 1px, blue", "not a colour stop"), ("red 1% 2% 3%, blue", "not a colour stop"),
    ])
    func aFaultyGradientIsRefused(arguments: String, reason: String) {
        #expect(complaint { try gradient(arguments) }.contains(reason))
    }

    @Test(arguments: [
        "circle 50%", "ellipse 10px", "circle 1px 2px", "circle circle", "-5px", "closest-side 5px", "at",
        "at top top",
        "at 1px 2px 3px", "at middle", "10em",
    ])
    func aRadialGradientThatCSSRefusesIsRefused(layout: String) {
        #expect(
            complaint { try Paint(css: "radial-gradient(\(layout), red, blue)") }.contains(
                "radial-gradient(circle at"))
    }
}
