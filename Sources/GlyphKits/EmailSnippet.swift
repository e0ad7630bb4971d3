import GlyphGraphics
import GlyphHeading
import GlyphRaster
import GlyphResources
import GlyphScene
import GlyphSupport

/// The HTML that places a heading in an email.
struct EmailSnippet {
    private let values: [String: String]

    init(_ scene: Scene, style: Style, link: Address?) {
        // With images blocked, the alt text shows in these colours.
        func plain(_ paint: Paint?, else fallback: Int) -> String {
            let color: Color? =
                switch paint?.kind {
                case .solid(let color): color
                case .gradient(let gradient): gradient.stops[gradient.stops.count / 2].color
                case nil: nil
                }
            guard case .rgba(let own) = color, own.alpha > 0.5 else {
                return Color.rgba(RGBA(hex: fallback)).css
            }
            return Color.rgba(RGBA(red: own.red, green: own.green, blue: own.blue)).css
        }
        let (width, height) = scene.size
        let fontSize = min(Double(height) * 0.6, 1.6 * Double(width) / Double(max(scene.label.count, 1)))
            .clamped(to: 14...32)
        values = [
            "ALT": scene.label.htmlEscaped, "WIDTH": String(width), "HEIGHT": String(height),
            "FONT_SIZE": fontSize.decimal(places: 0),
            "INK": plain(style.color ?? Renderer.defaultColor, else: 0),
            "PAPER": plain(style.background, else: 0xFFFFFF),
            "LINK_START": link.map {
                "<a href=\"\($0.html)\" style=\"text-decoration:none\">"
            } ?? "",
            "LINK_END": link == nil ? "" : "</a>",
        ]
    }

    /// The addresses are escaped for HTML already.
    func html(moving: String, still: String) -> String {
        TextTemplate("email.html").filled(
            with: values.merging(["MOVING": moving, "STILL": still]) { $1 })
    }

    /// A snippet with both of its pictures at another address.
    static func readdressed(_ html: String, to address: String) -> String {
        var pieces = html.split(separator: "\"", omittingEmptySubsequences: false)
        for index in pieces.indices.dropFirst()
        where pieces[index - 1].hasSuffix(" src=") || pieces[index - 1].hasSuffix(" srcset=") {
            pieces[index] = address[...]
        }
        return pieces.joined(separator: "\"").replacing("\r\n", with: "\n")
    }

    /// Whether a picture has the shape that a snippet gives it, at any scale.
    static func shows(_ picture: PictureHeader, in html: String) -> Bool {
        func attribute(_ name: String) -> Double? {
            html.firstRange(of: " \(name)=\"").flatMap {
                Double(html[$0.upperBound...].prefix(while: \.isNumber))
            }
        }
        guard let width = attribute("width"), let height = attribute("height") else { return false }
        // Each side of the picture was rounded to whole pixels.
        let mismatch = Double(picture.width) * height - Double(picture.height) * width
        return abs(mismatch) <= width + height
    }

    /// Whether the text is a snippet of this release or an earlier one, with nothing around it.
    static func isOurs(_ html: String) -> Bool {
        let tags = html.trimmed.replacing("%>", with: "").split(separator: ">").map(\.trimmed)
        let picture =
            tags.first?.hasPrefix("<a ") == true && tags.last == "</a"
            ? tags.dropFirst().dropLast() : tags[...]
        return picture.first == "<picture" && picture.last == "</picture"
            && picture.dropFirst().dropLast().allSatisfy { $0.hasPrefix("<source ") || $0.hasPrefix("<img ") }
            && html.contains("font-family:Arial,Helvetica,sans-serif;font-size:")
            && html.contains(#"media="(prefers-reduced-motion: reduce)""#)
    }
}
