/// An address that a user gave, for a link or for a folder of pictures.
///
/// It may hold the merge tags of a mail service or a site generator, such as `*|ARCHIVE|*` or `{{ url }}`.
/// They must reach the HTML as they were typed, to be replaced there.
struct Address {
    /// How the merge tags of the common services open and close. Longer openings come first.
    private static let tagMarks: [(opening: String, closing: String)] = [
        ("{{", "}}"), ("{%", "%}"), ("*|", "|*"), ("%%", "%%"), ("${", "}"), ("{", "}"), ("[", "]"),
    ]

    let text: String

    /// Refuses an address that is not safe to follow from a message. `name` is its option, for the error.
    init(_ text: String, for name: String) throws(Diagnostic) {
        self.text = text
        let isOneCleanLine = !text.isEmpty && text.printable == text && text.trimmed == text
        let isSafe = scheme.map(["http", "https", "mailto", "tel"].contains) ?? true
        guard isOneCleanLine, isSafe else {
            throw Diagnostic(
                "\(name) cannot be \(text.quoted)", hint: "give an address that starts with https://")
        }
    }

    /// In lower case; `nil` if the address is relative.
    var scheme: String? {
        let name = text.prefix { $0.isLetter || $0.isNumber || "+-.".contains($0) }
        return !name.isEmpty && text[name.endIndex...].first == ":" ? name.lowercased() : nil
    }

    /// Whether what the address starts with is known only once its tags are replaced.
    var startsWithTag: Bool { parts.first?.isTag == true }

    /// Whether a file's name can follow it, which it cannot after a query or a fragment.
    private var isFolder: Bool {
        !parts.contains { part in !part.isTag && (part.text.contains("?") || part.text.contains("#")) }
    }

    /// The address as that of a folder: it ends in a slash, and has no space that would end it in a `srcset`.
    var folderPrefix: String {
        let encoded = parts.map { part in
            part.isTag ? String(part.text) : String(part.text).percentEncoded { $0 == UInt8(ascii: " ") }
        }
        return encoded.joined() + (text.hasSuffix("/") ? "" : "/")
    }

    /// Says so if a tag has a character that an attribute cannot hold as it is.
    func warnings(for name: String) -> [Diagnostic] {
        let spoiltTags = parts.filter { $0.isTag && String($0.text).attributeEscaped != $0.text }
        return spoiltTags.map { tag in
            Diagnostic(
                "the tag \(tag.text.quoted) in \(name) has \", &, < or >, which HTML writes as an entity",
                hint: "leave those out; a tag may use single quotes")
        }
    }

    /// What keeps the address from being that of a folder of pictures.
    var warningsAsFolder: [Diagnostic] {
        guard !isFolder else { return warnings(for: "base-url") }
        return [
            Diagnostic(
                "pages and mail clients cannot load pictures from \(text.quoted), as a name cannot follow ? or #",
                hint: "give a folder's address")
        ]
    }

    private var parts: [(text: Substring, isTag: Bool)] {
        var parts: [(text: Substring, isTag: Bool)] = []
        var literalStart = text.startIndex
        var index = text.startIndex
        var marks = Self.tagMarks
        while index < text.endIndex {
            guard let mark = marks.first(where: { text[index...].hasPrefix($0.opening) }) else {
                index = text.index(after: index)
                continue
            }
            guard let closing = text[index...].dropFirst(mark.opening.count).firstRange(of: mark.closing)
            else {
                // No later tag of this kind closes either.
                marks.removeAll { $0.opening == mark.opening }
                continue
            }
            parts.append((text[literalStart..<index], isTag: false))
            parts.append((text[index..<closing.upperBound], isTag: true))
            index = closing.upperBound
            literalStart = index
        }
        parts.append((text[literalStart...], isTag: false))
        return parts.filter { !$0.text.isEmpty }
    }
}
