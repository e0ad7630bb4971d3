/// How to write a scene as SVG.
package struct SVGOptions: Sendable {
    /// Where the files go that a document keeps beside it.
    package struct Sidecars: Sendable {
        /// What their names start with.
        let stem: String
        /// What the addresses of pictures start with. The style sheet finds its font beside it.
        let imageBase: String

        package init(stem: String, imageBase: String) {
            self.stem = stem
            self.imageBase = imageBase
        }
    }

    package var animation: AnimationSyntax
    package var glyphs: GlyphForm
    /// Whether the SVG is to be pasted into a page, where it shrinks to fit and must shrug off the page's styles.
    package var isInline: Bool
    /// Set to keep the style sheet, the font and pictures in files of their own, and to write no `style` attribute.
    package var sidecars: Sidecars?

    package init(animation: AnimationSyntax, glyphs: GlyphForm, isInline: Bool, sidecars: Sidecars? = nil) {
        self.animation = animation
        self.glyphs = glyphs
        self.isInline = isInline
        self.sidecars = sidecars
    }
}
