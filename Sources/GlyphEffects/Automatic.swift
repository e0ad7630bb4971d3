import GlyphMotion

extension Effect {
    /// The effect of a heading that names none: ``bounce(stagger:pause:height:)`` in a picture, and a calm entrance as
    /// real text.
    public static var automatic: Effect {
        var effect = bounce()
        effect.isAutomatic = true
        return effect
    }

    /// What it is as real text. A heading that sets a parameter of `bounce` means that effect.
    package var asRealText: Effect { isAutomatic && arguments.isEmpty ? Self.calmEntrance : self }

    private static let calmEntrance = Effect(
        Choreography(.entrance, stagger: 0.05) { place in
            [
                .y: Track(from: 0.3 * place.fontSize) { Linear(to: 0, in: 0.6, .easeOut) },
                .opacity: Track(from: 0) { Linear(to: 1, in: 0.45, .easeOut) },
            ]
        }, name: "the usual entrance")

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

extension Effect {
    /// What a picture or a plate plays in the place of an effect that needs letters.
    package static let plainFade = Effect(
        Choreography(.entrance, stagger: 0) { _ in
            [.opacity: Track(from: 0) { Linear(to: 1, in: 0.4, .easeOut) }]
        }, name: "fade")
}
