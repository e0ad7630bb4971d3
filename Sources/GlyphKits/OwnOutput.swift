import GlyphCSS
import GlyphFiles
import GlyphHTML
import GlyphHeading
import GlyphRaster
import GlyphSVG
import GlyphSupport

/// Tells Glyphcast's files from other people's where no manifest says which is which.
///
/// An SVG or HTML file shows what it is, and vouches for the files of its kit that it names.
/// The output of every earlier release must stay recognisable.
package struct OwnOutput {
    private let path: String
    private let bytes: [UInt8]

    /// Where the file at `path`, which has these bytes, came from.
    package static func provenance(of bytes: [UInt8], at path: String) -> Provenance {
        let file = OwnOutput(path: path, bytes: bytes)
        guard let fileExtension = Path.fileExtension(of: path) else { return .foreign }
        if let format = Format(fileExtension: fileExtension) {
            return format.exporter.medium.isText ? file.provenanceAsMarkup : file.provenanceAsPicture
        }
        switch fileExtension {
        case "jpeg": return file.isPictureOfKit ? .made : .foreign
        case "css": return file.provenanceAsStyleSheet
        case "woff2": return file.isFontOfKit ? .made : .foreign
        case "eml": return MailMessage.isOurs(bytes) ? .made : .foreign
        default: return .foreign
        }
    }

    /// Whether the file is one of a light and a dark picture, both as release 1.0 encoded them, which was with no mark.
    static func isUnsignedTwin(_ bytes: [UInt8], of twinPath: String) -> Bool {
        guard let twin = File.contents(ofRegularFile: twinPath), PictureHeader(twin) == PictureHeader(bytes)
        else {
            return false
        }
        return VersionOneEncoding.matches(bytes) && VersionOneEncoding.matches(twin)
    }

    private var signature: (any MarkupSignature)? { HTMLTextSignature(of: bytes) ?? SVGSignature(of: bytes) }

    private var text: String { String(decoding: bytes, as: UTF8.self) }

    private var pathWithNoExtension: String { Path.join(Path.folder(of: path), Path.stem(of: path)) }

    /// The file's name as its kit writes it in an address.
    private var address: String { Path.name(of: path).urlPath }

    /// The file that has this one's name and another extension.
    private func sibling(_ fileExtension: String, of path: String? = nil) -> OwnOutput? {
        let path = path ?? self.path
        let siblingPath = Path.join(Path.folder(of: path), Path.stem(of: path) + "." + fileExtension)
        return File.contents(ofRegularFile: siblingPath).map { OwnOutput(path: siblingPath, bytes: $0) }
    }

    private var provenanceAsMarkup: Provenance {
        guard let signature else {
            return provenanceAsEmailSnippet
        }
        guard signature.lacksStyleSheet else { return signature.isIntact(styleSheet: nil) ? .made : .edited }
        guard let styleSheet = sibling("css"), styleSheet.text.contains("." + signature.scope) else {
            return .made
        }
        let isIntact = signature.isIntact(styleSheet: styleSheet.text.trimmed)
        return isIntact ? .made : .editedOrItsPartnerWas(styleSheet.path)
    }

    private var provenanceAsEmailSnippet: Provenance {
        guard EmailSnippet.isOurs(text) else { return .foreign }
        // The kit's message holds a copy of the snippet.
        guard let message = sibling("eml"), MailMessage.isOurs(message.bytes) else { return .made }
        let isIntact = MailMessage.holds(message.text) { EmailSnippet.readdressed(text, light: $0, dark: $1) }
        return isIntact ? .made : .edited
    }

    private var provenanceAsStyleSheet: Provenance {
        if let markup = sibling("html"), let signature = markup.signature,
            signature.lacksStyleSheet, text.contains("." + signature.scope)
        {
            return signature.isIntact(styleSheet: text.trimmed) ? .made : .editedOrItsPartnerWas(markup.path)
        }
        // The markup may be gone, once it has been pasted into a page.
        return SVGSignature.isWhollyOurs(styleSheet: text) ? .made : .foreign
    }

    private var isFontOfKit: Bool {
        // Any font but the first is `NAME.2.woff2`.
        guard let styleSheet = sibling("css") ?? sibling("css", of: pathWithNoExtension),
            styleSheet.provenanceAsStyleSheet != .foreign
        else {
            return false
        }
        return bytes.starts(with: "wOF2".utf8) && styleSheet.text.contains(address)
    }

    private var provenanceAsPicture: Provenance {
        if PictureSignature.isSigned(bytes) || isPictureOfKit { return .made }
        if let provenance = provenanceAsPicture(ofEmailKitAt: path) { return provenance }
        let stem = pathWithNoExtension
        guard stem.hasSuffix(EmailKit.darkSuffix) else { return .foreign }
        return provenanceAsPicture(ofEmailKitAt: stem.dropLast(EmailKit.darkSuffix.count) + ".html")
            ?? .foreign
    }

    /// `nil` unless the snippet beside `kitPath` shows this picture.
    private func provenanceAsPicture(ofEmailKitAt kitPath: String) -> Provenance? {
        guard let snippet = sibling("html", of: kitPath), EmailSnippet.isOurs(snippet.text),
            snippet.text.contains(address + "\""), let size = PictureHeader(bytes),
            EmailSnippet.shows(size, in: snippet.text)
        else { return nil }
        // The kit's message holds a copy of the GIF.
        if Path.fileExtension(of: path) == "gif", let message = sibling("eml", of: kitPath),
            MailMessage.isOurs(message.bytes)
        {
            return message.text.contains(MailMessage.contentID(of: bytes)) ? .made : .edited
        }
        return .made
    }

    /// Whether this is `NAME.1.png` or `NAME.1.jpeg`, and our `NAME.html` shows it.
    private var isPictureOfKit: Bool {

        guard Path.fileExtension(of: pathWithNoExtension).flatMap({ Int($0) }) != nil,
            let markup = sibling("html", of: pathWithNoExtension)
        else { return false }
        let isPicture = PictureHeader(bytes) != nil || bytes.starts(with: [0xFF, 0xD8])
        return isPicture && SVGSignature(of: markup.bytes) != nil
            && markup.text.contains(address + "\"")
    }
}
