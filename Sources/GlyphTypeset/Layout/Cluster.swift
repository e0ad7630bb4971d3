import GlyphGraphics

/// The smallest piece of a text that can move alone: a character as a reader sees it, or several that share a glyph.
package struct Cluster: Sendable {
    package let text: String
    /// The index of the span in which the cluster starts.
    package let span: Int
    /// Where the cluster is in the whole text, counted in Unicode scalars.
    package let source: Range<Int>
    /// The index of the cluster's line in its layout.
    package internal(set) var line: Int
    /// How deeply it is embedded in text of the other direction, as the Unicode Bidirectional Algorithm counts.
    package let bidiLevel: Int
    package let isSpace: Bool
    /// Whether this is a space at the end of its line, which lies outside the line's box.
    package let hangs: Bool
    /// Whether the cluster is drawn joined to the one before it, as in Arabic.
    package let isJoined: Bool
    /// Whether a word starts here with no space before it, as in Thai.
    let startsDictionaryWord: Bool

    /// As wide as the cluster's advance, and as high as its line.
    package var box: Rect
    package var baseline: Double
    /// Only glyphs with ink.
    package var glyphs: [PlacedGlyph]

    /// The invisible characters around it, such as soft hyphens. Only a paragraph's first cluster has any before it.
    package internal(set) var invisibles = (before: "", after: "")

    /// Whether it is an image or a button, which fills its box and has no glyphs.
    package internal(set) var isObject = false

    package var isRightToLeft: Bool { !bidiLevel.isMultiple(of: 2) }

    package var isEmoji: Bool { text.unicodeScalars.hasEmojiPresentation }

    package var hasInk: Bool { isObject || !glyphs.isEmpty }

    package var inkBounds: Rect { isObject ? box : glyphs.union { $0.bounds } }

    mutating func move(by shift: Point) {
        box = box.offset(by: shift)
        baseline += shift.y
        for index in glyphs.indices { glyphs[index].origin = glyphs[index].origin + shift }
    }
}
