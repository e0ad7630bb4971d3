/// A part of one text, as a browser is to lay it out. All layers of a heading are written from the same pieces, and
/// so break their lines in the same places.
enum Piece {
    /// Clusters of one span and one direction, among which no browser ends a line.
    case word(Range<Int>)
    /// A cluster that is white space.
    case space(Int)
    /// Characters that only steer the layout, such as a soft hyphen.
    case invisible(String)
    case lineBreak
    /// A place with no space at which a line may end.
    ///
    /// One that `needsDictionary`, as in Thai, is found by no browser in text that is cut into words.
    case breakChance(needsDictionary: Bool)
    case span(Int, [Piece])
    case bar(Int, [Piece])
    case swap(Int, alternatives: [[Piece]])
}
