import GlyphEffects
import GlyphGraphics
import GlyphPlatform
import GlyphScene

/// The way of an edge or a band of light, as some of the glyphs that it crosses see it.
struct PlacedSweep {
    let sweep: Sweep
    /// The pivot of its unit, in the glyphs' coordinates.
    let pivot: Point
    let motion: Motion

    /// How far a band leans, in degrees.
    private static let lean = 18.0
    /// The shade beside the light on white and grey letters, and on those whose colour only the page knows.
    private static let coolShade = RGBA(hex: 0x5B6CB8, alpha: 0.3)

    /// Covers all that is behind the edge.
    ///
    /// - Parameter ink: Of the glyphs, which the edge must leave wholly uncovered.
    func mask(over ink: Rect) -> Mask {
        let area = area(with: ink)
        var cover = area
        cover.maxX += sweep.width
        var node = Node(.shape(Shape(Outline(cover))))
        if sweep.width > 0 {
            let white = RGBA(hex: 0xFFFFFF)
            node.fill = Self.fill([(area.maxX, white), (cover.maxX, white.withAlpha(0))])
        }
        return Mask(moving(node))
    }

    /// - Parameter ink: Of the glyphs, which the band must not touch while it rests.
    func band(of light: RGBA, over ink: Rect, paintedWith fill: Fill) -> Node {
        let shade = Self.shade(on: fill.light.typicalColor.resolved)
        var rect = area(with: ink)
        rect.maxX = rect.minX
        rect.minX -= sweep.width
        // The band leans within its width.
        let slant = Transform.skew(degrees: -Self.lean)
        let inset = min(abs(slant.c) * rect.height / 2, sweep.width / 4)
        let half = sweep.width / 2 - inset
        let profile = [
            (-half, shade.withAlpha(0)), (-0.62 * half, shade),
            (-0.4 * half, shade.withAlpha(0)),
            (-0.4 * half, light.withAlpha(0)), (-0.06 * half, light),
        ]
        let mirrored = profile.reversed().map { (-$0, $1) }
        let upright = Rect(x: -half, y: -rect.height / 2, width: 2 * half, height: rect.height)
        var band = Node(.shape(Shape(Outline(upright))), at: rect.center)
        band.stillTransform = Transform(c: -2 * inset / rect.height)
        band.fill = Self.fill(profile + mirrored)
        return moving(band)
    }

    /// It lies on each side of a band's light, and is what shows on pale letters. A deeper tone of their own colour
    /// keeps them from looking stained.
    private static func shade(on color: RGBA) -> RGBA {
        let channels = [color.red, color.green, color.blue]
        guard let brightest = channels.max(), let darkest = channels.min(), brightest - darkest > 0.2 else {
            return coolShade
        }
        func deepened(_ channel: Double) -> Double { 0.85 * brightest * pow(channel / brightest, 4) }
        return RGBA(
            red: deepened(color.red), green: deepened(color.green), blue: deepened(color.blue), alpha: 0.4)
    }

    private func area(with ink: Rect) -> Rect {
        sweep.area.union(ink.offset(by: pivot * -1).applying(.rotation(degrees: -sweep.angle)))
    }

    private func moving(_ content: Node) -> Node {
        var node = Placement().node(.group([content]), at: Placement(origin: pivot, angle: sweep.angle))
        node.apply(motion)
        return node
    }

    private static func fill(_ stops: [(x: Double, color: RGBA)]) -> Fill {
        Fill(Paint(.gradient(Gradient(alongX: stops))), across: Rect(.zero))
    }
}
