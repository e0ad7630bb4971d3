import GlyphGraphics
import GlyphScene
import GlyphSupport
import GlyphTypeset

/// One text and its effect, set and moving, before it is placed on a canvas.
struct Row {
    private var node: Node
    /// The block of its line boxes.
    private let box: Rect
    let size: Double
    /// The part of any spare width that goes to its left.
    let alignment: Double
    let period: Double
    let playback: Playback
    let warnings: [Diagnostic]

    init(
        _ heading: Heading, playback: Playback, fonts: FontLibrary, defaultColor: Paint, sharedPeriod: Double?
    ) throws(Diagnostic) {
        if case .times(let count) = playback.repeats {
            try Quantity.repeatCount.check(Double(count), for: "repeat")
        }
        guard heading.rows.isEmpty else { throw Diagnostic("a row cannot have rows of its own") }
        let (style, settings) = (heading.style, try heading.typeSettings())
        let compositor = try TextLayoutEngine(settings, library: fonts)
        let (performance, layouts) = try heading.effect.perform(
            heading.texts, with: compositor, size: settings.size, split: style.split, playback: playback,
            sharedPeriod: sharedPeriod)
        node = Node(.group(performance.nodes))
        node.fill = Fill(
            style.color ?? defaultColor, dark: style.darkColor, across: layouts.union(of: \.inkBounds))
        node.fill?.border = try style.outline?.border()
        node.shadow = try style.shadow?.dropShadow()
        (box, size, period, self.playback, warnings) = (
            layouts.union(of: \.box), settings.size, performance.period, playback, compositor.warnings
        )
        alignment = settings.alignment.fraction(
            isRightToLeft: TextLayoutEngine.isRightToLeft(heading.texts[0]))
    }

    /// The rows one below another, with every first baseline on a whole px.
    static func stack(_ rows: [Row], spacing: Double) -> Node {
        guard rows.count > 1 else { return rows[0].node }
        let width = rows.map(\.box.width).max() ?? 0
        var bottom: Double?
        let nodes = rows.map { row in
            var node = row.node
            node.position = Point(
                (width - row.box.width) * row.alignment,
                bottom.map { ($0 + spacing - row.box.minY).rounded() } ?? 0)
            bottom = node.position.y + row.box.maxY
            return node
        }
        return Node(.group(nodes))
    }
}
