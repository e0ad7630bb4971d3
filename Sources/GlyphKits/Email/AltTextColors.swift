import GlyphExport
import GlyphGraphics
import GlyphHeading

/// The CSS colours of the alt text and of its box, which a reader sees while pictures are blocked.
///
/// The box also lies behind the GIF, so it must be clear wherever that is, but for round corners.
struct AltTextColors {
    let ink: String
    let paper: String

    /// What stands for a photo behind pale text.
    private static let darkGrey = RGBA(hex: 0x333333)

    /// - Parameter isTransparent: Whether the GIF is so although the heading has no background.
    init(of rendering: Rendering, isTransparent: Bool) {
        let background = rendering.tree.canvas.background
        let ground = background?.light.flatMap(Self.plainColor)
        let headline = rendering.tree.root.leaves.filter(\.isText).map(\.row.styled.style).max {
            $0.font.size < $1.font.size
        }
        let text = headline.flatMap { Self.plainColor(like: $0.paint.color) }

        var paper: RGBA?
        if background?.wavyEdges != nil {
            paper = nil
        } else if background?.cover != nil {
            paper = (text?.luminance ?? 1) > 0.2 ? Self.darkGrey : Ground.white
            if let ground, let text, Self.shows(text, on: ground) { paper = ground }
        } else if background?.light?.isOpaque == true {
            paper = ground
        } else if background?.light == nil, !isTransparent {
            paper = rendering.paper
        }
        // The text may have been meant for a background that the box cannot have, or may need its outline.
        let behind = paper ?? (isTransparent ? rendering.paper : Ground.white)
        let inks = [text, ground, RGBA(hex: 0)].compactMap { $0 }
        ink = Color.rgba(inks.first { Self.shows($0, on: behind) } ?? Ground.white).css
        self.paper = paper.map { Color.rgba($0).css } ?? "transparent"
    }

    private static func shows(_ ink: RGBA, on paper: RGBA) -> Bool {
        ink.contrast(with: paper) >= Ground.goodContrast
    }

    /// One opaque colour that stands for a paint; `nil` if the paint is mostly clear, or is the page's.
    private static func plainColor(like paint: Paint) -> RGBA? {
        guard case .rgba(var rgba) = paint.typicalColor, rgba.alpha > 0.5 else { return nil }
        rgba.alpha = 1
        return rgba
    }
}
