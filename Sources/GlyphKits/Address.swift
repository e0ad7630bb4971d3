import GlyphSupport

/// An address that a user gave, for a link or for a folder of pictures.
///
/// It may hold the merge tags of a mail service or a site generator, such as `*|ARCHIVE|*` or `{{ url }}`.
/// They must reach the HTML as they were typed, to be replaced there.
package struct Address {
    /// How the merge tags of the common services open and close. Longer openings come first.
    private static let tagMarks: [(opening: String, closing: String)] = [
        ("{{", "}}"), ("{%", "%}"), ("*|", "|*"), ("%%", "%%"), ("<%", "%>"), ("${", "}"), ("{", "}"),
        ("[", "]"),
    ]

    // What messages call the two addresses of a kit.
    static let linkName = "the link"
    static let baseURLName = "the base URL"

    package let text: String

    /// Refuses an address that is not safe to follow from a message. `name` says what it is, for the error.
    package init(_ text: String, for name: String) throws(Diagnostic) {
        self.text = text
        let isOneCleanLine = !text.isEmpty && text.printable == text && text.trimmed == text
        let isSafe = scheme.map(["http", "https", "mailto", "tel"].contains) ?? true
        guard isOneCleanLine, isSafe else {
            throw Diagnostic.unreadable(text, for: name, hint: "give an address that starts with https://")
        }
        if let tag = parts.first(where: { $0.isTag && $0.html != $0.text }) {
            throw Diagnostic(
                "the tag \(tag.text.quoted) in \(name) has \", &, < or >, which HTML writes as an entity",
                hint: "leave those out; a tag may use single quotes")
        }
    }

    /// In lower case; `nil` if the address is relative.
    var scheme: String? {
        let name = text.prefix { $0.isLetter || $0.isNumber || "+-.".contains($0) }
        return !name.isEmpty && text[name.endIndex...].first == ":" ? name.lowercased() : nil
    }

    var isOnTheWeb: Bool { ["http://", "https://"].contains(where: text.lowercased().hasPrefix) }

    /// Whether what the address starts with is known only once its tags are replaced.
    var startsWithTag: Bool { parts.first?.isTag == true }

    /// Whether a file's name can follow it, which it cannot after a query or a fragment.
    var isFolder: Bool {
        !parts.contains { part in !part.isTag && (part.text.contains("?") || part.text.contains("#")) }
    }

    /// The address for an attribute in double quotes.
    var html: String { parts.map(\.html).joined() }

    /// The address as that of a folder: it ends in a slash, and has no space that would end it in a `srcset`.
    package var folderPrefix: String { folderParts.map(\.text).joined() }
    package var folderPrefixHTML: String { folderParts.map(\.html).joined() }

    private var folderParts: [Part] {
        let encoded = parts.map { part in
            part.isTag ? part : Part(part.text.percentEncoded { $0 == UInt8(ascii: " ") })
        }
        return text.hasSuffix("/") ? encoded : encoded + [Part("/")]
    }

    private var parts: [Part] {
        var parts: [Part] = []
        var literalStart = text.startIndex
        var index = text.startIndex
        while index < text.endIndex {
            guard let tag = Self.tag(atStartOf: text[index...]) else {
                index = text.index(after: index)
                continue
            }
            parts += [Part(text[literalStart..<index]), tag]
            index = text.index(index, offsetBy: tag.text.count)
            literalStart = index
        }
        return (parts + [Part(text[literalStart...])]).filter { !$0.text.isEmpty }
    }

    private static func tag(atStartOf text: Substring) -> Part? {
        guard let mark = tagMarks.first(where: { text.hasPrefix($0.opening) }) else { return nil }
        let rest = text.dropFirst(mark.opening.count).prefix(longestTag)
        guard let closing = rest.firstRange(of: mark.closing) else { return nil }
        let body = rest[..<closing.lowerBound]
        // With a space in them, plain brackets are more likely part of a folder's name.
        if mark.opening.count == 1, body.contains(" ") { return nil }
        let html = mark.opening + String(body).attributeEscaped + mark.closing
        return Part(text: mark.opening + body + mark.closing, html: html, isTag: true)
    }

    /// In characters. It keeps the search for a closing mark short.
    private static let longestTag = 500

    /// A merge tag, or what stands between two.
    fileprivate struct Part {
        let text: String
        let html: String
        let isTag: Bool
    }
}

extension Address.Part {
    /// A part that is no tag.
    fileprivate init(_ literal: some StringProtocol) {
        self.init(text: String(literal), html: String(literal).attributeEscaped, isTag: false)
    }
}
