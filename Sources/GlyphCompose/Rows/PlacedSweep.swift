import GlyphGraphics
import GlyphMotionTree
import GlyphPlatform
import GlyphScene

/// The way of an edge or a band of light, as some of the glyphs that it crosses see it.
struct PlacedSweep {
    let crossing: Branch.Crossing
    /// The origin of the glyphs' coordinates, in the layout's.
    let origin: Point
    /// The motion of the edge or the band, in px.
    let shift: Timeline

    private var sweep: Sweep { crossing.sweep }
    private var pivot: Point { crossing.pivot - origin }

    /// Covers all that is behind the edge.
    ///
    /// - Parameter ink: The ink of the glyphs, which the edge must leave wholly uncovered.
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

    /// - Parameter ink: The ink of the glyphs, which the band must not touch while it rests.
    func band(over ink: Rect, paintedWith fill: Fill) -> Node? {
        guard let light = crossing.light else { return nil }
        var rect = area(with: ink)
        rect.maxX = rect.minX
        rect.minX -= sweep.width
        let inset = sweep.inset(ofBandAsHighAs: rect.height)
        let half = sweep.width / 2 - inset
        let upright = Rect(x: -half, y: -rect.height / 2, width: 2 * half, height: rect.height)
        var band = Node(.shape(Shape(Outline(upright))), at: rect.center)
        band.stillTransform = Transform(c: -2 * inset / rect.height)
        band.fill = Self.fill(fill.light.band(of: light).map { ($0.place * half, $0.color) })
        return moving(band)
    }

    private func area(with ink: Rect) -> Rect {
        sweep.area.union(ink.offset(by: pivot * -1).applying(.rotation(degrees: -sweep.angle)))
    }

    private func moving(_ content: Node) -> Node {
        var node = Placement().node(.group([content]), at: Placement(origin: pivot, angle: sweep.angle))
        node.timeline = shift
        return node
    }

    private static func fill(_ stops: [(x: Double, color: RGBA)]) -> Fill {
        Fill(Paint(.gradient(Gradient(alongX: stops))), across: Rect(.zero))
    }
}
