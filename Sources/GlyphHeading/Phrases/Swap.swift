import GlyphEffects

/// Words that take each other's place in a sentence, while the words around them slide to make room.
public struct Swap: PhraseConvertible, Sendable {
    /// The swap as a phrase.
    public let phrase: Phrase

    /// A swap of two or more alternatives. The still heading shows the first.
    public init(_ alternatives: Phrase..., effect: Effect = .transition()) {
        self.init(alternatives, effect: effect)
    }

    /// A swap of the alternatives in an array.
    public init(_ alternatives: [Phrase], effect: Effect = .transition()) {
        phrase = Phrase(.swap(alternatives, change: .transition())).effect(effect)
    }
}
