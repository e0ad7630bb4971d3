import GlyphBase

/// A YAML value with its place in the file. A scalar is always its text: `No` and `1.10` are never converted.
package struct YAML: Sendable {
    package typealias Entry = (key: String, keyLocation: SourceLocation, value: YAML)

    package enum Content: Sendable {
        case scalar(String)
        /// A key with nothing after it.
        case empty
        case sequence([YAML])
        /// In the file's order, with merge keys resolved. A repeated key is kept, for the reader to report.
        case mapping([Entry])
    }

    package let content: Content
    package let location: SourceLocation
    /// A comment after a bare text or in place of one, if no space follows its `#`, as in `Issue #12`.
    var tightComment: String?

    /// The value as one text. `name` is its key, for the error.
    package func text(for name: String) throws(Diagnostic) -> String {
        switch content {
        case .scalar(let text):
            // After words or within brackets, it was most likely meant as part of the value.
            guard let tightComment,
                ["text", "label", "outline", "shadow"].contains(name)
                    || text.count(where: { $0 == "(" }) > text.count(where: { $0 == ")" })
            else { return text }
            throw Diagnostic(
                "\(name) is cut off at \(tightComment.quoted), as # starts a comment in YAML",
                hint: "it needs quotes; for a comment, put a space after the #", at: location)
        case .empty:
            guard let tightComment else {
                throw Diagnostic("\(name) has no value", hint: "give one, or remove the line", at: location)
            }
            throw Diagnostic(
                "\(name) has no value, as # starts a comment in YAML",
                hint: "it needs quotes: \(name): \"\(tightComment.printable)\"", at: location)
        case .sequence, .mapping:
            throw Diagnostic(
                "\(name) takes one value",
                hint: "put quotes around a text that has brackets, braces or a colon", at: location)
        }
    }

    package var json: JSON {
        switch content {
        case .scalar(let text): .string(text)
        case .empty: .null
        case .sequence(let items): .array(items.map(\.json))
        case .mapping(let entries): .object(entries.map { ($0.key, $0.value.json) })
        }
    }

    /// The items of a list. Any other value is a list of one.
    package var items: [YAML] {
        if case .sequence(let items) = content { items } else { [self] }
    }

    /// The entries of a mapping; none for an empty value. `name` says what it is, for the error.
    package func entries(for name: String) throws(Diagnostic) -> [Entry] {
        switch content {
        case .mapping(let entries): return entries
        case .empty: return []
        case .scalar, .sequence:
            throw Diagnostic(
                "\(name) must be a set of 'key: value' lines", hint: "put a space after each colon",
                at: location)
        }
    }
}
