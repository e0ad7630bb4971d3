import GlyphSupport

/// A parsed file, which knows where YAML may have read something other than what its author meant.
package struct YAMLDocument {
    package let root: YAML
    /// The names of the anchors on single values that no alias uses, by their places.
    let unusedAnchors: [SourceLocation: String]

    /// Refuses a text within the value of `key` that YAML has cut, and returns warnings about the other values.
    ///
    /// - Parameters:
    ///   - isText: Whether the value that some keys lead to is a text to be shown.
    ///   - isNumberList: Whether a key takes a list in which commas between digits are meant.
    package func doubts(
        about value: YAML, key: String, isText: ([String]) -> Bool = { _ in false },
        isNumberList: (String) -> Bool = { _ in false }
    ) throws(Diagnostic) -> [Diagnostic] {
        var doubts: [Diagnostic?] = []
        func visit(_ value: YAML, key: String, within outerKeys: [String]) throws(Diagnostic) {
            let keys = outerKeys + [key]
            func note(cut: Diagnostic?) throws(Diagnostic) {
                if let cut, isText(keys) { throw cut }
                doubts.append(cut)
            }
            switch value.content {
            case .scalar, .empty:
                doubts.append(Self.doubtAboutNull(value, key: key))
                try note(cut: doubtAboutAnchor(on: value))
            case .sequence(let items):
                if !isNumberList(key) { try note(cut: Self.doubtAboutSplitNumber(in: value)) }
                try note(cut: Self.doubtAboutCurlyQuotes(in: items))
                for item in items { try visit(item, key: key, within: outerKeys) }
            case .mapping(let entries):
                for entry in entries { try visit(entry.value, key: entry.key, within: keys) }
            }
        }
        try visit(value, key: key, within: [])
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
