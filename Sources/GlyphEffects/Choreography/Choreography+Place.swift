import GlyphGraphics
import GlyphMotionTree

extension Choreography {
    /// What tracks may depend on.
    public struct Place: Hashable, Sendable {
        /// The font size, in px.
        public let fontSize: Double
        /// How far the unit's middle is to the right of its line's, in px.
        public let offset: Double
        /// 1 and -1 in turn.
        public let side: Double
        /// A number from -1 to 1 that depends on the unit and the seed.
        public let random: Double
        /// The unit's place in reading order, from 0. Spaces are not counted.
        public let index: Int
        /// How many units the text has, without its spaces.
        public let count: Int
        /// The size of the unit's box, or of its mask, in px.
        package let width, height: Double
        /// Those of the fonts of its glyphs. The first with a tag counts.
        var axes: [FontAxis] = []

        /// The text's own value on an axis of its font, such as `"wght"`; 0 if the font has no such axis.
        public func base(onAxis tag: String) -> Double { axis(tag)?.value ?? 0 }

        /// A tag that no axis has exactly may be in another letter case.
        func axis(_ tag: String) -> FontAxis? {
            axes.first { $0.tag == tag } ?? axes.first { $0.tag.lowercased() == tag.lowercased() }
        }

        /// From 0 for the first unit to 1 for the last. A unit that is alone has 0.
        public var progress: Double { Double(index) / Double(max(count - 1, 1)) }

        /// Places at which to try tracks out, before there is a text: one on each side of a line's middle.
        package static let samples = [(side: 1.0, index: 2), (side: -1, index: 1)].map { side, index in
            Place(
                fontSize: referenceFontSize, offset: side, side: side, random: side, index: index, count: 4,
                width: referenceFontSize, height: referenceFontSize)
        }
    }
}
