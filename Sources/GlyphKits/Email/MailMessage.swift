import GlyphSupport

/// A draft message (RFC 5322 and MIME) with an inline picture for each colour scheme.
///
/// All that a user wrote is encoded, and so cannot start a header or end a part. Parts are lists of lines.
struct MailMessage {
    let subject: String
    let gif: OutputFile
    var darkGIF: OutputFile?
    /// The body's HTML, given the pictures' addresses.
    let html: (_ light: String, _ dark: String?) -> String

    /// A message must have a date. A fixed one keeps the bytes the same, and a client replaces it on sending.
    private static let openingHeaders = [
        "Date: Sat, 01 Jan 2000 00:00:00 -0000", "From: Glyphcast <preview@glyphcast.invalid>",
    ]

    // How many bytes fit a line of 78 characters, once they are encoded.
    private static let bytesInBodyLine = 57
    private static let bytesInSubjectLine = 39
    private static let bytesInFileNameLine = 18
    private static let longestPlainFileName = 60

    var text: String {
        func address(of gif: OutputFile) -> String { "cid:" + Self.contentID(of: gif.bytes) }
        let page = Self.htmlPart(html(address(of: gif), darkGIF.map(address)), hasDarkScheme: darkGIF != nil)
        // No line of Base64 can hold "=_", so none is ever a boundary.
        let htmlWithPicture = Self.multipart(
            "related; type=\"text/html\"", boundary: "=_related",
            parts: [page] + [gif, darkGIF].compactMap { $0.map(Self.picturePart) })
        let body = Self.multipart(
            "alternative", boundary: "=_alternative",
            parts: [Self.textPart("plain", subject + "\n"), htmlWithPicture])
        let headers =
            Self.openingHeaders + ["Subject: " + encodedSubject, "X-Unsent: 1", "MIME-Version: 1.0"]
        let lines = ["X-Mailer: " + FileMark.blank] + headers + body
        let message = Array(lines.map { $0 + "\r\n" }.joined().utf8)
        return String(decoding: FileMark.sealed(message, at: .start), as: UTF8.self)
    }

    /// The name by which a message refers to its picture.
    private static func contentID(of gif: [UInt8]) -> String {
        Fingerprint(gif).text(length: 12) + "@glyphcast.invalid"
    }

    private static func picturePart(_ gif: OutputFile) -> [String] {
        let headers = [
            "Content-ID: <\(contentID(of: gif.bytes))>", "Content-Disposition: inline;",
            fileNameParameter(of: gif),
        ]
        return headers + part("image/gif", gif.bytes)
    }

    /// Encoded words (RFC 2047).
    private var encodedSubject: String {
        let words = Self.pieces(of: subject, bytes: Self.bytesInSubjectLine).map { piece in
            "=?utf-8?B?\(Array(piece.utf8).base64)?="
        }
        return words.joined(separator: "\r\n ")
    }

    /// A short, plain name as every client reads it, and any other in encoded sections (RFC 2231).
    private static func fileNameParameter(of gif: OutputFile) -> String {
        let isPlain = gif.name == gif.name.urlPath && gif.name.count <= Self.longestPlainFileName
        if isPlain { return " filename=\"\(gif.name)\"" }
        let sections = Self.pieces(of: gif.name, bytes: Self.bytesInFileNameLine).enumerated().map {
            index, piece in
            let charset = index == 0 ? "utf-8''" : ""
            return " filename*\(index)*=\(charset)\(piece.urlPath)"
        }
        return sections.joined(separator: ";\r\n")
    }

    /// Runs of whole scalars, each of at most `limit` bytes.
    private static func pieces(of text: String, bytes limit: Int) -> [String] {
        var pieces = [""]
        for scalar in text.unicodeScalars {
            if pieces[pieces.count - 1].utf8.count + scalar.utf8.count > limit { pieces.append("") }
            pieces[pieces.count - 1].unicodeScalars.append(scalar)
        }
        return pieces
    }

    private static func htmlPart(_ body: String, hasDarkScheme: Bool) -> [String] {
        // Apple Mail goes by the dark scheme only in a message that says it has one.
        let schemes = hasDarkScheme ? #"<meta name="color-scheme" content="light dark">"# : ""
        return textPart(
            "html",
            "<!doctype html>\n<html><head><meta charset=\"utf-8\">\(schemes)</head><body>\n\(body)</body></html>\n"
        )
    }

    /// Lines of text end in CRLF even under Base64 (RFC 2045, section 6.8).
    private static func textPart(_ subtype: String, _ text: String) -> [String] {
        let lines = text.utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
        return part("text/\(subtype); charset=utf-8", Array(lines.joined(separator: "\r\n".utf8)))
    }

    private static func part(_ type: String, _ bytes: [UInt8]) -> [String] {
        let lines = stride(from: 0, to: bytes.count, by: bytesInBodyLine).map { start in
            Array(bytes[start...].prefix(bytesInBodyLine)).base64
        }
        return ["Content-Type: " + type, "Content-Transfer-Encoding: base64", ""] + lines
    }

    private static func multipart(_ type: String, boundary: String, parts: [[String]]) -> [String] {
        let header = ["Content-Type: multipart/\(type); boundary=\"\(boundary)\"", ""]
        return header + parts.flatMap { ["--" + boundary] + $0 } + ["--\(boundary)--"]
    }
}
