import GlyphSupport

/// A YAML value with its place in the file. A scalar is always its text: `No` and `1.10` are never converted.
package struct YAML: Sendable {
    package struct Entry: Sendable {
        package let key: String
        package let keyLocation: SourceLocation
        package let value: YAML
    }

    package enum Content: Sendable {
        case scalar(String)
        /// A key with nothing after it.
        case empty
        case sequence([YAML])
        /// In the file's order, with merge keys resolved. A repeated key is kept, for the reader to report.
        case mapping([Entry])
    }

    /// Something in a value's spelling that YAML reads in one way, and many people mean in another.
    enum Quirk: Equatable {
        /// A comment after a bare text or in place of one, with no space after its `#`, as in `Issue #12`.
        case tightComment(String)
        /// A list in which a comma has cut this number apart.
        case splitNumber(String)
        /// A bare `null` or `~`. It is read as text here, but other programs write it to mean no value.
        case null
        /// An empty value in braces whose key has no colon, as `world` has none in `{text: Hello, world}`.
        case missingColon
    }

    package let content: Content
    package let location: SourceLocation
    var quirk: Quirk?

    private var tightComment: String? {
        if case .tightComment(let comment) = quirk { comment } else { nil }
    }

    /// The value as one text.
    ///
    /// - Parameters:
    ///   - name: Its key, for errors.
    ///   - isPhrase: Whether the key takes several words. A `#12` after them is then taken for a part of the
    ///     value that YAML has cut off, and not for a comment.
    package func text(for name: String, isPhrase: Bool = false) throws(Diagnostic) -> String {
        switch content {
        case .scalar(let text):
            if let tightComment, isPhrase || Self.hasUnclosedParenthesis(text) {
                throw Diagnostic(
                    "\(name) is cut off at \(tightComment.quoted), as # starts a comment in YAML",
                    hint: "it needs quotes; for a comment, put a space after the #", option: name,
                    at: location)
            }
            return text
        case .empty:
            throw missingValue(for: name)
        case .sequence, .mapping:
            throw Diagnostic(
                "\(name) takes one value",
                hint: "put quotes around a text that has brackets, braces or a colon", option: name,
                at: location)
        }
    }

    private func missingValue(for name: String) -> Diagnostic {
        guard let tightComment else {
            return Diagnostic(
                "\(name) has no value", hint: "give one, or remove the line", option: name, at: location)
        }
        return Diagnostic(
            "\(name) has no value, as # starts a comment in YAML",
            hint: "it needs quotes: \(name): \"\(tightComment.printable)\"", option: name, at: location)
    }

    private static func hasUnclosedParenthesis(_ text: String) -> Bool {
        let opened = text.count { $0 == "(" }
        let closed = text.count { $0 == ")" }
        return opened > closed
    }

    /// Whether it is a bare `null` or `~`.
    package var isNull: Bool { quirk == .null }

    /// The value as JSON, in which every scalar is a string.
    package var json: JSON {
        switch content {
        case .scalar(let text): .string(text)
        case .empty: .null
        case .sequence(let items): .array(items.map(\.json))
        case .mapping(let entries): .object(entries.map { entry in (entry.key, entry.value.json) })
        }
    }

    /// The items of a list. Any other value is a list of one.
    package var items: [YAML] {
        if case .sequence(let items) = content { items } else { [self] }
    }

    /// The entries of a mapping; none for an empty value. `name` says what it is, for the error.
    package func entries(for name: String) throws(Diagnostic) -> [Entry] {
        switch content {
        case .mapping(let entries):
            try Self.refuseKeysWithNoColon(in: entries)
            return entries
        case .empty:
            return []
        case .scalar:
            throw Diagnostic(
                "\(name) must be a set of 'key: value' lines", hint: "put a space after each colon",
                option: name,
                at: location)
        case .sequence:
            throw Diagnostic(
                "\(name) must be a set of 'key: value' lines, and is a list",
                hint: "remove the dashes or the brackets", option: name, at: location)
        }
    }

    private static func refuseKeysWithNoColon(in entries: [Entry]) throws(Diagnostic) {
        guard let index = entries.firstIndex(where: { $0.value.quirk == .missingColon }) else { return }
        let entry = entries[index]
        let previousKey = entries[..<index].last?.key
        throw Diagnostic(
            "\(entry.key.quoted) is read as a key, and has no value",
            hint: hint(forKeyWithNoColon: entry.key, after: previousKey), at: entry.keyLocation)
    }

    private static func hint(forKeyWithNoColon key: String, after previousKey: String?) -> String {
        if key.contains(":") { return "put a space after the colon" }
        guard let previousKey else {
            return "write 'key: value', or put quotes around a text that starts with {"
        }
        return "in braces a comma ends the value of \(previousKey.printable), "
            + "so put quotes around a value that has one"
    }
}

extension YAMLDocument {
    /// Parses one YAML or JSON document in UTF-8 or UTF-16.
    package init(bytes: [UInt8], file: String) throws(Diagnostic) {
        var composer = try Composer(text: String(savedText: bytes, name: file.quoted), file: file)
        let root = try composer.document()
        self.init(root: root, unusedAnchors: composer.unusedAnchors)
    }
}
