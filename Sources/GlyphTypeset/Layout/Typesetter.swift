import GlyphSupport

/// Sets text in a style that it already knows. Effects use one without knowing about fonts.
package protocol Typesetter: AnyObject {
    /// - Parameter features: OpenType features that the effect needs, beside the user's.
    func layout(_ text: String, split: Split, features: [String]) throws(Diagnostic) -> TextLayout
}
