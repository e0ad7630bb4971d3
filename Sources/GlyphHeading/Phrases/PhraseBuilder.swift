/// Joins the strings, phrases and swaps that a closure lists.
@resultBuilder
public enum PhraseBuilder {
    /// A string is plain text.
    public static func buildExpression(_ text: String) -> Phrase { Phrase(text) }

    /// A phrase or a swap.
    public static func buildExpression(_ part: some PhraseConvertible) -> Phrase { part.phrase }

    /// Parts, one after another.
    public static func buildBlock(_ parts: Phrase...) -> Phrase { buildArray(parts) }

    /// The parts of a `for` loop.
    public static func buildArray(_ parts: [Phrase]) -> Phrase {
        parts.count == 1 ? parts[0] : Phrase(.group(parts))
    }

    /// The part of an `if` with no `else`.
    public static func buildOptional(_ part: Phrase?) -> Phrase { part ?? Phrase(.group([])) }

    /// The first branch of a choice.
    public static func buildEither(first part: Phrase) -> Phrase { part }

    /// The second branch of a choice.
    public static func buildEither(second part: Phrase) -> Phrase { part }
}
