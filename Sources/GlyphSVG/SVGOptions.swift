/// How to write a scene as SVG.
package struct SVGOptions: Sendable {
    package var animation: AnimationSyntax
    package var glyphs: GlyphForm
    /// Whether the SVG is to be pasted into a page, where it shrinks to fit and must shrug off the page's styles.
    package var isInline: Bool
    /// Set to keep the style sheet, the font and pictures in files of their own, with no `style` attribute:
    /// the start of their names, and the address of the pictures' folder.
    package var sidecars: (stem: String, imageBase: String)?

    package init(animation: AnimationSyntax, glyphs: GlyphForm, isInline: Bool) {
        (self.animation, self.glyphs, self.isInline) = (animation, glyphs, isInline)
    }
}
