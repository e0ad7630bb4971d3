import GlyphGraphics
import GlyphHeading

/// The CSS colours of the alt text and of its box, which a reader sees while pictures are blocked.
///
/// The box also lies behind the GIF, so it must be clear wherever that is, but for round corners.
struct AltTextColors {
    let ink: String
    let paper: String

    private static let white = RGBA(hex: 0xFFFFFF)
    /// What stands for a photo behind pale text.
    private static let darkGrey = RGBA(hex: 0x333333)

    /// - Parameter matte: Set if the GIF is transparent although the heading has no background.
    init(of document: Document, matte: Paint?) {
        let background = document.canvas.background
        let ground = background?.light.flatMap(Self.plainColor)
        let headline = document.rows.filter(\.isPlainText).max { $0.style.font.size < $1.style.font.size }
        let readable = (ground?.luminance ?? 1) > 0.2 ? RGBA(hex: 0) : Self.white
        let text = headline.flatMap { Self.plainColor(like: $0.style.paint.color) } ?? readable

        var ink = text
        var paper: RGBA?
        if background?.wavyEdge != nil {
            // The text was meant for the background, and so may not show on the page.
            ink = text.luminance > 0.5 ? ground ?? Self.darkGrey : text
        } else if background?.hasPhoto == true {
            paper = ground ?? (text.luminance > 0.2 ? Self.darkGrey : Self.white)
        } else if background?.light?.isOpaque == true {
            paper = ground
        } else if background?.light == nil, matte == nil {
            paper = ground ?? Self.white
        }
        self.ink = Color.rgba(ink).css
        self.paper = paper.map { Color.rgba($0).css } ?? "transparent"
    }

    /// One opaque colour that stands for a paint; `nil` if the paint is mostly clear, or is the page's.
    private static func plainColor(like paint: Paint) -> RGBA? {
        guard case .rgba(var rgba) = paint.typicalColor, rgba.alpha > 0.5 else { return nil }
        rgba.alpha = 1
        return rgba
    }
}
