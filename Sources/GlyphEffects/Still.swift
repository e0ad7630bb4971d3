import GlyphMotionTree

extension Effect {
    /// No motion.
    public static let none = Effect(.still)
}

extension EffectDefinition {
    static let still = EffectDefinition(name: "none", kind: .still, summary: "A still heading.") {
        $0.stillOutput
    }
}

extension EffectContext {
    /// The first text, with no motion.
    var stillOutput: EffectOutput { EffectOutput(units: [text.motionOfWhole()]) }
}
