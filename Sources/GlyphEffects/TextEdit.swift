/// A text that an effect makes of one that it was given, by replacing a part of it.
package struct TextEdit: Equatable, Sendable {
    /// The index of the given text.
    package let source: Int
    /// In Unicode scalars. An empty range leaves the text as it is.
    package var range = 0..<0
    package var replacement = ""
}
