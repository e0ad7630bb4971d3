import GlyphCSS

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
