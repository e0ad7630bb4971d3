/// A draft message (RFC 5322 and MIME) with one inline picture.
///
/// It has no date or recipient, so it is the same on every run. All that a user wrote is encoded, and so
/// cannot start a header or end a part.
struct MailMessage {
    let subject: String
    let gif: OutputFile
    /// The body's HTML, given the picture's address.
    let html: (String) -> String

    var text: String {
        var fingerprint = Fingerprint()
        gif.bytes.withUnsafeBufferPointer { fingerprint.combine($0) }
        let contentID = fingerprint.text(length: 12) + "@glyphcast.invalid"
        let page =
            "<!doctype html>\n<html><head><meta charset=\"utf-8\"></head><body>\n\(html("cid:" + contentID))</body></html>\n"
        // No line of Base64 can hold "=_", so none is ever a boundary.
        let related = Self.multipart(
            "related; type=\"text/html\"", boundary: "=_related",
            parts: [
                Self.part("text/html; charset=utf-8", Array(page.utf8)),
                [
                    "Content-ID: <\(contentID)>", "Content-Disposition: inline;",
                    " filename*=utf-8''\(gif.name.urlPath)",
                ] + Self.part("image/gif", gif.bytes),
            ])
        let body = Self.multipart(
            "alternative", boundary: "=_alternative",
            parts: [Self.part("text/plain; charset=utf-8", Array((subject + "\r\n").utf8)), related])
        let headers = [
            "From: Glyphcast <preview@glyphcast.invalid>", "Subject: " + encodedSubject, "X-Unsent: 1",
            "MIME-Version: 1.0",
        ]
        return (headers + body + [""]).joined(separator: "\r\n")
    }

    /// Encoded words (RFC 2047), each of whole characters and short enough for a line.
    private var encodedSubject: String {
        var words: [[UInt8]] = [[]]
        for scalar in subject.unicodeScalars {
            if words[words.count - 1].count + scalar.utf8.count > 39 { words.append([]) }
            words[words.count - 1] += scalar.utf8
        }
        return words.map { "=?utf-8?B?\($0.base64)?=" }.joined(separator: "\r\n ")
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
