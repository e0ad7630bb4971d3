import GlyphEffects
import GlyphGraphics
import GlyphScene

/// What the units around some clusters have settled about how they are drawn.
struct DrawingContext {
    let glyphs: GlyphNodes
    /// How far the ink reaches beyond the glyphs, in px.
    let reach: Double
    /// The index of the next phase that moves them.
    var phase = 0
    /// That of their parent node.
    var placement = Placement()
    /// The changes of colour of the units around them.
    var tints: [Timeline] = []
    /// Those of the units around them, each with its unit's pivot.
    var alterations: [(alteration: Alteration, pivot: Point)] = []
    /// On an arc, the moves up and down that each of them makes in its own direction.
    var lifts: [Timeline] = []
    private(set) var standIn: (number: Int, alphabet: Alphabet)?
    private(set) var isTraced = false
    private(set) var isBlurred = false
    private(set) var isHalo = false

    init(glyphs: GlyphNodes, reach: Double) {
        self.glyphs = glyphs
        self.reach = reach
    }

    /// Moves into one copy of a unit, and returns the node that gives it its look; `nil` if the ink has no such copy.
    mutating func enter(_ look: Layer.Look) -> Node? {
        var node = Node(.group([]))
        switch look {
        case .plain:
            break
        case .blurred(let sigma):
            guard glyphs.ink.drawsBlurs else { return nil }
            node.blur = sigma
            isBlurred = true
        case .traced(let pen):
            node.pen = pen
            isTraced = true
        case .halo(let sigma, let color):
            guard glyphs.ink.drawsBlurs, let fill = glyphs.ink.fill else { return nil }
            node = Halo.node(sigma: sigma, color: color, around: fill)
            isBlurred = true
            isHalo = true
        case .standIn(let number, let alphabet):
            standIn = (number, alphabet)
        }
        return node
    }
}
