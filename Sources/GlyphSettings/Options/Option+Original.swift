import GlyphEffects
import GlyphHeading
import GlyphMotionTree

extension Option {
    /// The options that a command with an effect had in release 1.0. This list never grows.
    ///
    /// A stored effect file may have a parameter with the name of any other option, and the name stays the effect's.
    package static let originalNames = Set(
        """
        output name json effect template set repeat trigger split design font size weight italic axis feature
        lang color background outline shadow corner-radius decoration dark-color dark-background align
        line-spacing row-spacing letter-spacing max-width padding canvas format animation glyphs scale fps at
        label kit base-url link max-bytes
        """.split(whereSeparator: \.isWhitespace).map(String.init))
}
