import GlyphSupport

/// A parsed file, which knows where YAML may have read something other than what its author meant.
package struct YAMLDocument {
    package let root: YAML
    /// The names of the anchors on single values that no alias uses, by their places.
    let unusedAnchors: [SourceLocation: String]

    /// Warnings about the value of `key`, and about all values within it.
    ///
    /// - Parameter isNumberList: Whether a key takes a list in which commas between digits are meant.
    package func doubts(about value: YAML, key: String, isNumberList: (String) -> Bool = { _ in false })
        -> [Diagnostic]
    {
        var doubts: [Diagnostic?] = []
        func visit(_ value: YAML, key: String) {
            switch value.content {
            case .scalar, .empty:
                doubts.append(Self.doubtAboutNull(value, key: key))
                doubts.append(doubtAboutAnchor(on: value))
            case .sequence(let items):
                if !isNumberList(key) { doubts.append(Self.doubtAboutSplitNumber(in: value)) }
                doubts.append(Self.doubtAboutCurlyQuotes(in: items))
                for item in items { visit(item, key: key) }
            case .mapping(let entries):
                for entry in entries { visit(entry.value, key: entry.key) }
            }
        }
        visit(value, key: key)
        return doubts.compactMap { $0 }.uniqued { $0 }
    }

    private static func doubtAboutNull(_ value: YAML, key: String) -> Diagnostic? {
        guard value.quirk == .null, case .scalar(let text) = value.content else { return nil }
        return Diagnostic(
            "\(text) is read as the text \(text.quoted)",
            hint: "remove \(key.quoted), or put quotes around it", at: value.location)
    }

    private func doubtAboutAnchor(on value: YAML) -> Diagnostic? {
        guard let name = unusedAnchors[value.location] else { return nil }
        let anchor = "&" + name
        return Diagnostic(
            "YAML reads \(anchor.quoted) as an anchor, which nothing uses, and not as part of the value",
            hint: "put quotes around a text that starts with &, or remove the anchor", at: value.location)
    }

    private static func doubtAboutSplitNumber(in list: YAML) -> Diagnostic? {
        guard case .splitNumber(let number) = list.quirk else { return nil }
        return Diagnostic(
            "YAML cuts \(number.quoted) at its comma, so the list has \(list.items.count.counted("item"))",
            hint: "put quotes around each text that has a comma, or a space after each comma",
            at: list.location)
    }

    private static func doubtAboutCurlyQuotes(in items: [YAML]) -> Diagnostic? {
        guard let item = items.dropLast().first(where: \.isCutInsideCurlyQuotes) else { return nil }
        return Diagnostic("a comma ends this text", hint: Diagnostic.curlyQuoteHint, at: item.location)
    }
}

extension YAML {
    /// Whether this is a text that opens a curly quote, and ends before it is closed.
    fileprivate var isCutInsideCurlyQuotes: Bool {
        guard case .scalar(let text) = content, text.startsWithCurlyQuote else { return false }
        let isClosed = text.dropFirst().contains { String($0).startsWithCurlyQuote }
        return !isClosed
    }
}
