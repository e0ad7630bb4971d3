import GlyphExport
import GlyphGraphics
import GlyphHTTP
import GlyphHeading
import GlyphSettings
import GlyphSupport

/// Why a request gets no heading.
struct Refusal: Error {
    static let tooSlow = Refusal(
        .unprocessable,
        Diagnostic(
            "the heading takes longer to make than this server allows",
            hint: "lower its size, scale or fps, or shorten its text"))
    /// The message lists no templates, as their names may give away a campaign.
    static let onlyAssets = Refusal(
        .forbidden, Diagnostic("this server takes only one of its own templates, and texts"))

    private let status: Response.Status
    private let messages: [String]

    init(_ status: Response.Status, _ cause: Diagnostic) {
        self.status = status
        messages = [cause.description]
    }

    /// - Parameter status: Used unless the error is a refusal, which has a status of its own.
    init(_ error: any Error, status: Response.Status, assets: AssetFolder) {
        if let refusal = error as? Refusal {
            self = refusal
            return
        }
        var problems = DiagnosticList()
        problems.attempt { throw error }
        self.status = status
        messages = problems.diagnostics.map(assets.publicText)
    }

    static func notFound(_ path: String) -> Refusal {
        let paths =
            Route.formats.map { "/render.\($0.fileExtension)" } + ["/countdown.gif", "/openapi.json", "/"]
        let isVideo = Format.allCases.contains {
            $0.medium == .video && path == "/render.\($0.fileExtension)"
        }
        let hint = isVideo ? "only the command makes video" : "try \(paths.listed(with: "or"))"
        return Refusal(.notFound, Diagnostic("there is nothing at \(path.quoted)", hint: hint))
    }

    var description: String { messages.joined(separator: "\n") }

    /// JSON for a client that asks for it; otherwise a picture if one was wanted, or else plain text.
    func response(to request: Request, drawnAs format: Format? = nil) -> Response {
        var response = Response(line: description, status: status)
        if request.wantsJSON {
            response = Response(json: ["errors": JSON(messages)], status: status, caching: .never)
        } else if let format, format.medium.isImage,
            let picture = MessagePicture(messages).file(as: format)
        {
            response = Response(picture, type: format.contentType, status: status, caching: .never)
        }
        response.addHeader("Glyphcast-Error", listing: messages)
        return response
    }
}

extension AssetFolder {
    /// A diagnostic in words that do not tell where the folder is.
    func publicText(of diagnostic: Diagnostic) -> String {
        let text = diagnostic.description + (diagnostic.remedy == .listOptions ? " in /openapi.json" : "")
        guard let path, path != "/" else { return text }
        return text.replacing(path + "/", with: "")
    }
}

/// An error, drawn. An `<img>` cannot show a text, so the message is drawn.
struct MessagePicture {
    private static let mostCharacters = 400
    /// All requests can share it, as it reads no file of the user's.
    private static let renderer = Renderer()

    private let text: String

    init(_ messages: [String]) {
        let whole = messages.joined(separator: "\n")
        let start = String(whole.unicodeScalars.prefix(Self.mostCharacters))
        text = start == whole ? whole : start + "…"
    }

    /// The message may quote the very character that no font has. If so, it is drawn again with code points.
    func file(as format: Format) -> [UInt8]? {
        let spelledOut = text.unicodeScalars.map { $0.isASCII ? String($0) : $0.codePoint }.joined()
        return Self.draw(text, as: format)
            ?? Self.draw(String(spelledOut.prefix(Self.mostCharacters)), as: format)
    }

    private static func draw(_ text: String, as format: Format) -> [UInt8]? {
        var style = Style(
            size: 14, weight: 500, design: .default, color: Paint(hex: 0x912018),
            background: Paint(hex: 0xFEF3F2), alignment: .leading)
        style.maxWidth = 420
        style.padding = 12
        style.cornerRadius = 8
        return try? renderer.export(Heading(text, effect: .none, style: style), as: Export(format)).output
            .bytes
    }
}
