import GlyphResources
import GlyphScene
import GlyphSupport

/// The HTML that places a heading in an email.
struct EmailSnippet {
    /// Where the two pictures of one colour scheme are. The addresses are escaped for HTML already.
    struct Sources {
        let moving: String
        let still: String
    }

    /// What fills the places of `templates/email.html`, but for the pictures' addresses.
    private let values: [String: String]

    init(_ scene: Scene, colors: AltTextColors, link: Address?) {
        let cornerRadius = scene.cornerRadius * scene.zoom
        values = [
            "ALT": scene.label.htmlEscaped, "WIDTH": String(scene.size.width),
            "HEIGHT": String(scene.size.height),
            // With images blocked, the alt text shows in this size and these colours.
            "FONT_SIZE": Self.altTextSize(for: scene).decimal(places: 0), "INK": colors.ink,
            "PAPER": colors.paper,
            "CORNERS": cornerRadius > 0 ? "border-radius:\(cornerRadius.decimal(places: 1))px;" : "",
            "LINK_START": link.map { "<a href=\"\($0.html)\" style=\"text-decoration:none\">" } ?? "",
            "LINK_END": link == nil ? "" : "</a>",
        ]
    }

    func html(light: Sources, dark: Sources?) -> String {
        var values = values
        values["MOVING"] = light.moving
        values["STILL"] = light.still
        values["DARK_SOURCES"] = dark.map(Self.elements) ?? ""
        return TextTemplate("email.html").filled(with: values)
    }

    /// A client takes the first source that matches, so these go before the others.
    private static func elements(for dark: Sources) -> String {
        """
          <source srcset="\(dark.still)" media="\(darkQuery) and (prefers-reduced-motion: reduce)">
          <source srcset="\(dark.moving)" media="\(darkQuery)">

        """
    }

    private static let darkQuery = "(prefers-color-scheme: dark)"

    /// About the largest size, in px, at which the label fits the picture on one line.
    private static func altTextSize(for scene: Scene) -> Double {
        let byHeight = Double(scene.size.height) * 0.6
        // A letter of bold Arial is some five eighths of an em wide.
        let byWidth = 1.6 * Double(scene.size.width) / Double(max(scene.label.count, 1))
        return min(byHeight, byWidth).clamped(to: 14...32)
    }
}
