import GlyphSupport

/// A parsed file, which knows where YAML may have read something other than what its author meant.
package struct YAMLDocument {
    package let root: YAML
    /// The names of the anchors on single values that no alias uses, by their places.
    let unusedAnchors: [SourceLocation: String]

    /// Warnings about a value, and all values within it.
    package func doubts(about value: YAML, key: String) -> [Diagnostic] {
        var doubts: [Diagnostic] = []
        collectDoubts(about: value, key: key, into: &doubts)
        return doubts.uniqued { $0 }
    }

    private func collectDoubts(about value: YAML, key: String, into doubts: inout [Diagnostic]) {
        switch value.content {
        case .scalar, .empty:
            if value.quirk == .null, case .scalar(let text) = value.content {
                doubts.append(
                    Diagnostic(
                        "\(text) is read as the text \(text.quoted)",
                        hint: "remove \(key.quoted), or put quotes around it",
                        at: value.location))
            }
            guard let anchor = unusedAnchors[value.location] else { return }
            doubts.append(
                Diagnostic(
                    "YAML reads \(("&" + anchor).quoted) as an anchor, which nothing uses, and not as part of the value",
                    hint: "put quotes around a text that starts with &, or remove the anchor",
                    at: value.location))
        case .sequence(let items):
            // In other lists, such as an ease's, commas between numbers are meant.
            if case .splitNumber(let number) = value.quirk, !Self.numericLists.contains(key.lowercased()) {
                doubts.append(
                    Diagnostic(
                        "YAML cuts \(number.quoted) at its comma, so the list has \(items.count.counted("item"))",
                        hint: "put quotes around each text that has a comma, or a space after each comma",
                        at: value.location))
            }
            if let item = items.dropLast().first(where: \.isCutInsideCurlyQuotes) {
                doubts.append(
                    Diagnostic("a comma ends this text", hint: Diagnostic.curlyQuoteHint, at: item.location))
            }
            for item in items { collectDoubts(about: item, key: key, into: &doubts) }
        case .mapping(let entries):
            for entry in entries { collectDoubts(about: entry.value, key: entry.key, into: &doubts) }
        }
    }

    private static let numericLists = ["ease", "axis", "feature", "set"]
}

extension YAML {
    /// Whether this is a text that opens a curly quote, and ends before it is closed.
    fileprivate var isCutInsideCurlyQuotes: Bool {
        guard case .scalar(let text) = content, text.startsWithCurlyQuote else { return false }
        return !text.dropFirst().contains { String($0).startsWithCurlyQuote }
    }
}
