import GlyphSupport

/// A draft message (RFC 5322 and MIME) with one inline picture.
///
/// All that a user wrote is encoded, and so cannot start a header or end a part.
struct MailMessage {
    let subject: String
    let gif: OutputFile
    /// The body's HTML, given the picture's address.
    let html: (String) -> String

    /// A message must have a date. A fixed one keeps the bytes the same, and a client replaces it on sending.
    private static let openingHeaders = [
        "Date: Sat, 01 Jan 2000 00:00:00 -0000", "From: Glyphcast <preview@glyphcast.invalid>",
    ]

    /// Whether a message starts as ours do, with any line ends.
    static func isOurs(_ bytes: [UInt8]) -> Bool {
        let lines = String(decoding: bytes.prefix(200), as: UTF8.self).split(whereSeparator: \.isNewline)
        return lines.map(String.init).starts(with: openingHeaders)
    }

    /// The name by which a message refers to its picture.
    static func contentID(of gif: [UInt8]) -> String {
        Fingerprint(gif).text(length: 12) + "@glyphcast.invalid"
    }

    /// Whether a message's body is what `html` gives for the address of its picture.
    static func holds(_ message: String, html: (String) -> String) -> Bool {
        let lines = message.split(whereSeparator: \.isNewline)
        guard let header = lines.first(where: { $0.hasPrefix("Content-ID: <") }) else { return false }
        let address = "cid:" + header.drop { $0 != "<" }.dropFirst().dropLast()
        return lines.joined().contains(htmlPart(html(address)).joined())
    }

    private static func htmlPart(_ body: String) -> [String] {
        textPart(
            "html",
            "<!doctype html>\n<html><head><meta charset=\"utf-8\"></head><body>\n\(body)</body></html>\n")
    }

    var text: String {
        let contentID = Self.contentID(of: gif.bytes)
        // No line of Base64 can hold "=_", so none is ever a boundary.
        let related = Self.multipart(
            "related; type=\"text/html\"", boundary: "=_related",
            parts: [
                Self.htmlPart(html("cid:" + contentID)),
                ["Content-ID: <\(contentID)>", "Content-Disposition: inline;", fileName]
                    + Self.part("image/gif", gif.bytes),
            ])
        let body = Self.multipart(
            "alternative", boundary: "=_alternative",
            parts: [Self.textPart("plain", subject + "\n"), related])
        let headers =
            Self.openingHeaders + ["Subject: " + encodedSubject, "X-Unsent: 1", "MIME-Version: 1.0"]
        return (headers + body + [""]).joined(separator: "\r\n")
    }

    /// Encoded words (RFC 2047).
    private var encodedSubject: String {
        Self.pieces(of: subject, bytes: 39).map { "=?utf-8?B?\(Array($0.utf8).base64)?=" }.joined(
            separator: "\r\n ")
    }

    /// A short, plain name as every client reads it, and any other in encoded sections (RFC 2231).
    private var fileName: String {
        guard gif.name != gif.name.urlPath || gif.name.count > 60 else { return " filename=\"\(gif.name)\"" }
        return Self.pieces(of: gif.name, bytes: 18).enumerated().map {
            " filename*\($0)*=\($0 == 0 ? "utf-8''" : "")\($1.urlPath)"
        }.joined(separator: ";\r\n")
    }

    /// Runs of whole characters, each short enough for a line once it is encoded.
    private static func pieces(of text: String, bytes limit: Int) -> [String] {
        var pieces = [""]
        for scalar in text.unicodeScalars {
            if pieces[pieces.count - 1].utf8.count + scalar.utf8.count > limit { pieces.append("") }
            pieces[pieces.count - 1].unicodeScalars.append(scalar)
        }
        return pieces
    }

    /// Lines of text end in CRLF even under Base64 (RFC 2045, section 6.8).
    private static func textPart(_ subtype: String, _ text: String) -> [String] {
        part("text/\(subtype); charset=utf-8", text.utf8.flatMap { $0 == 0x0A ? [0x0D, 0x0A] : [$0] })
    }

    private static func part(_ type: String, _ bytes: [UInt8]) -> [String] {
        ["Content-Type: " + type, "Content-Transfer-Encoding: base64", ""]
            + stride(from: 0, to: bytes.count, by: 57).map { Array(bytes[$0...].prefix(57)).base64 }
    }

    private static func multipart(_ type: String, boundary: String, parts: [[String]]) -> [String] {
        ["Content-Type: multipart/\(type); boundary=\"\(boundary)\"", ""]
            + parts.flatMap { ["--" + boundary] + $0 } + ["--\(boundary)--"]
    }
}
