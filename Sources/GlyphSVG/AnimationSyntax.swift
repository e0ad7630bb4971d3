import GlyphSupport

/// The language in which an SVG's motion is written.
@nonexhaustive
public enum AnimationSyntax: String, NamedChoice {
    /// Shared `@keyframes`; the smaller form.
    case css
    /// `animate` and `animateTransform` elements.
    case smil
}
