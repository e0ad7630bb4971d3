import GlyphGraphics
import GlyphScene
import GlyphSupport

/// A faint pattern over a heading's background.
@nonexhaustive
public enum Decoration: String, NamedChoice {
    /// No pattern.
    case none
    /// Swells along the bottom.
    case waves
    /// A grid of dots.
    case dots

    /// The pattern on a scene's canvas, in 14 % white.
    func node(for scene: Scene) -> Node? {
        let canvas = scene.canvas
        let shapes: [Outline] =
            switch self {
            case .none: []
            case .waves: [(0.58, 0.0), (0.76, 0.37)].map { Self.swell(in: canvas, level: $0, phase: $1) }
            case .dots: [Self.dots(in: canvas)]
            }
        guard !shapes.isEmpty else { return nil }
        var node = Node(shapes.map { PlacedGlyph(Glyph(shape: $0, size: 34), at: .zero) })
        node.fill = Fill(Paint(hex: 0xFFFFFF, opacity: 0.14), across: canvas)
        node.mask = Outline(canvas, cornerRadius: scene.cornerRadius)
        return node
    }

    private static func swell(in canvas: Rect, level: Double, phase: Double) -> Outline {
        let half = max(canvas.height * 0.5, canvas.width / 40).rounded(.up)
        let (top, crest) = ((canvas.height * level).rounded(), (canvas.height * 0.11).rounded())
        let lefts = Array(stride(from: (-2 * phase * half).rounded(), to: canvas.width, by: half))
        let arcs = lefts.enumerated().map { index, left in
            Outline.Step.quadratic(
                Point(left + half / 2, top + (index % 2 == 0 ? -crest : crest)), Point(left + half, top))
        }
        return Outline(
            [.move(Point(lefts[0], top))] + arcs + [
                .line(Point(lefts[lefts.count - 1] + half, canvas.maxY)), .line(Point(lefts[0], canvas.maxY)),
            ])
    }

    private static func dots(in canvas: Rect) -> Outline {
        let gap = max(20, canvas.width / 40, canvas.height / 40).rounded()
        func places(_ length: Double) -> [Double] {
            Array(
                stride(
                    from: ((length.truncatingRemainder(dividingBy: gap) + gap) / 2).rounded(), to: length,
                    by: gap))
        }
        return Outline(
            places(canvas.height).flatMap { y in
                places(canvas.width).flatMap { x in
                    Outline(Rect(Point(x, y)).outset(by: gap / 20), cornerRadius: gap).steps
                }
            })
    }
}
