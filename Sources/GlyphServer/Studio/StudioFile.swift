import GlyphFiles
import GlyphHTTP
import GlyphMotionTree
import GlyphResources

/// The studio's page, or one of the scripts and style sheets in `templates/web`.
struct StudioFile {
    static var page: StudioFile { StudioFile(text: TextTemplate("web/index.html").text, type: "text/html") }

    private static let types = ["js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"]
    /// A heading is put into the page with its own `<style>`, so only styles may be inline.
    private static let pagePolicy = [
        "default-src 'none'", "script-src 'self'", "connect-src 'self'", "style-src 'self' 'unsafe-inline'",
        "img-src 'self' data: blob:",
        "font-src data:", "base-uri 'none'", "form-action 'none'", "frame-ancestors 'none'",
    ].joined(separator: "; ")

    private let text: String
    private let type: String

    var response: Response {
        var response = Response(Array(text.utf8), type: type + "; charset=utf-8", caching: .whileUnchanged)
        if type == "text/html" { response.securityPolicy = Self.pagePolicy }
        return response
    }
}

extension StudioFile {
    init?(urlPath: String) {
        let folder = "/studio/"
        guard urlPath.hasPrefix(folder), let type = Self.types[Path.fileExtension(of: urlPath) ?? ""],
            let file = EmbeddedFile.all.first(where: { $0.path == "web/" + urlPath.dropFirst(folder.count) })
        else { return nil }
        self.init(text: file.text, type: type)
    }
}
