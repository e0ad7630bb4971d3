import GlyphCSS
import GlyphSupport

/// How to write a scene as SVG.
package struct SVGOptions: Sendable {
    package var animation: AnimationSyntax
    package var glyphs: GlyphForm
    /// Set if the SVG is to be pasted into a page, where it shrinks to fit and must shrug off the page's styles.
    package var embedding: Embedding?

    package init(animation: AnimationSyntax, glyphs: GlyphForm, embedding: Embedding? = nil) {
        self.animation = animation
        self.glyphs = glyphs
        self.embedding = embedding
    }

    var isInline: Bool { embedding != nil }
}

/// The language in which an SVG's motion is written.
@nonexhaustive
public enum AnimationSyntax: String, NamedChoice {
    /// Shared `@keyframes`; the smaller form.
    case css
    /// `animate` and `animateTransform` elements.
    case smil
}

/// How an SVG draws its glyphs.
@nonexhaustive
public enum GlyphForm: String, NamedChoice {
    /// One `<text>` for each glyph, in an embedded font.
    case text
    /// Paths, for places that drop embedded fonts.
    case outlines
}
