import GlyphScene

extension Effect {
    /// No motion.
    public static let none = Effect(.still)
}

extension EffectDefinition {
    static let still = EffectDefinition(name: "none", kind: .still, summary: "A still heading.") { stage in
        EffectOutput(nodes: [Node(stage.layout.clusters.flatMap(\.glyphs))])
    }
}
