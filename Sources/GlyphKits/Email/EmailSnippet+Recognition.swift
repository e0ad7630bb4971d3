import GlyphRaster
import GlyphSupport

/// Reading a snippet back, to tell whether it and its pictures are Glyphcast's.
extension EmailSnippet {
    /// Whether the text is a snippet of this release or an earlier one, with nothing around it.
    static func isOurs(_ html: String) -> Bool {
        // A merge tag such as <%= url %> ends no element.
        var tags = html.trimmed.replacing("%>", with: "").split(separator: ">").map(\.trimmed)[...]
        if tags.first?.hasPrefix("<a ") == true, tags.last == "</a" { tags = tags.dropFirst().dropLast() }
        guard tags.first == "<picture", tags.last == "</picture" else { return false }
        let holdsOnlyPictures = tags.dropFirst().dropLast().allSatisfy {
            $0.hasPrefix("<source ") || $0.hasPrefix("<img ")
        }
        let hallmarks = [
            "font-family:Arial,Helvetica,sans-serif;font-size:", #"media="(prefers-reduced-motion: reduce)""#,
        ]
        return holdsOnlyPictures && hallmarks.allSatisfy { html.contains($0) }
    }

    /// A snippet with the pictures of each scheme at another address.
    static func readdressed(_ html: String, light: String, dark: String?) -> String {
        var pieces = html.split(separator: "\"", omittingEmptySubsequences: false)
        for index in pieces.indices.dropFirst() {
            let before = pieces[index - 1]
            guard before.hasSuffix(" src=") || before.hasSuffix(" srcset=") else { continue }
            // The value of the next attribute comes two pieces on.
            let isDark = pieces.dropFirst(index + 2).first?.hasPrefix(darkQuery) == true
            pieces[index] = Substring(isDark ? dark ?? light : light)
        }
        return pieces.joined(separator: "\"").replacing("\r\n", with: "\n")
    }

    /// Whether a picture has the shape that a snippet gives it, at any scale.
    static func shows(_ picture: PictureHeader, in html: String) -> Bool {
        func attribute(_ name: String) -> Double? {
            guard let opening = html.firstRange(of: " \(name)=\"") else { return nil }
            return Double(html[opening.upperBound...].prefix(while: \.isNumber))
        }
        guard let width = attribute("width"), let height = attribute("height") else { return false }
        // Each side of the picture was rounded to whole pixels.
        let mismatch = Double(picture.width) * height - Double(picture.height) * width
        return abs(mismatch) <= width + height
    }
}
