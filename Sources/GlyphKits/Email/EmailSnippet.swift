import GlyphGraphics
import GlyphHeading
import GlyphResources
import GlyphScene
import GlyphSupport

/// The HTML that places a heading in an email.
struct EmailSnippet {
    /// What fills the places of `templates/email.html`, but for the pictures' addresses.
    private let values: [String: String]

    init(_ scene: Scene, style: Style, link: Address?) {
        values = [
            "ALT": scene.label.htmlEscaped, "WIDTH": String(scene.size.width),
            "HEIGHT": String(scene.size.height),
            // With images blocked, the alt text shows in this size and these colours.
            "FONT_SIZE": Self.altTextSize(for: scene).decimal(places: 0),
            "INK": Self.plainColor(like: style.color ?? Renderer.defaultColor) ?? "#000",
            "PAPER": style.background.flatMap(Self.plainColor) ?? "#fff",
            "LINK_START": link.map { "<a href=\"\($0.html)\" style=\"text-decoration:none\">" } ?? "",
            "LINK_END": link == nil ? "" : "</a>",
        ]
    }

    /// The addresses are escaped for HTML already.
    func html(moving: String, still: String) -> String {
        var values = values
        values["MOVING"] = moving
        values["STILL"] = still
        return TextTemplate("email.html").filled(with: values)
    }

    /// About the largest size, in px, at which the label fits the picture on one line.
    private static func altTextSize(for scene: Scene) -> Double {
        let byHeight = Double(scene.size.height) * 0.6
        // A letter of bold Arial is some five eighths of an em wide.
        let byWidth = 1.6 * Double(scene.size.width) / Double(max(scene.label.count, 1))
        return min(byHeight, byWidth).clamped(to: 14...32)
    }

    /// One opaque CSS colour that stands for a paint; `nil` if the paint is mostly clear, or is the page's.
    private static func plainColor(like paint: Paint) -> String? {
        guard case .rgba(var rgba) = paint.typicalColor, rgba.alpha > 0.5 else { return nil }
        rgba.alpha = 1
        return Color.rgba(rgba).css
    }
}
