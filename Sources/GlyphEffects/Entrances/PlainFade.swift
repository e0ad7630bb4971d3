import GlyphMotion

extension Effect {
    /// What a picture or a plate plays in the place of an effect that needs letters.
    package static let plainFade = Effect(
        Choreography(.entrance, stagger: 0) { _ in
            [.opacity: Track(from: 0) { Linear(to: 1, in: 0.4, .easeOut) }]
        }, name: "fade")
}
