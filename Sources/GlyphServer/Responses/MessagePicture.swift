import GlyphExport
import GlyphGraphics
import GlyphHeading
import GlyphSupport

/// An error, drawn. An `<img>` shows nothing else of a response.
struct MessagePicture {
    private static let mostCharacters = 400
    /// It reads no file of the user's.
    private static let renderer = Renderer()

    private let text: String

    init(_ messages: [String]) {
        let whole = messages.joined(separator: "\n")
        let start = String(whole.unicodeScalars.prefix(Self.mostCharacters))
        text = start == whole ? whole : start + "…"
    }

    /// The message may quote the very character that no font has. It is then spelled out.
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
