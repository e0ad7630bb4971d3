import GlyphMarkup

/// The comments that switch rules off, as in `<!-- glyphcast-ignore flashing, script -->`.
///
/// They are looked for in the bytes, so they work in a file that does not load too.
package struct Directives {
    package struct Directive {
        package let offset: Int
        package let ruleNames: [String]
        /// The whole file; in a page, the `<svg>` that holds the comment, if any does.
        let scope: Range<Int>
    }

    private static let word = "glyphcast-ignore"
    private static let longestComment = 1000

    package private(set) var all: [Directive] = []
    private var scopesByRule: [String: Set<Range<Int>>] = [:]

    /// - Parameter pictures: The outermost `<svg>` elements of a page.
    init(in source: [UInt8], pictures: [SourceElement]) {
        var next = 0
        while let offset = source.offset(of: Self.word, from: next) {
            next = offset + Self.word.utf8.count
            guard let names = Self.names(after: offset..<next, in: source) else { continue }
            let scope = pictures.picture(at: offset).map { $0.offset..<$0.end } ?? 0..<source.count + 1
            all.append(Directive(offset: offset, ruleNames: names, scope: scope))
            for name in names { scopesByRule[name, default: []].insert(scope) }
        }
    }

    package func silences(ruleNamed name: String, at offset: Int) -> Bool {
        scopesByRule[name]?.contains { $0.contains(offset) } ?? false
    }

    /// `nil` unless the word opens a comment. A reason may follow the names in brackets.
    private static func names(after word: Range<Int>, in source: [UInt8]) -> [String]? {
        let lead = source[..<word.lowerBound].suffix(longestComment).trimmedText
        guard lead.hasSuffix("<!--") || lead.hasSuffix("/*") else { return nil }
        let closer = lead.hasSuffix("/*") ? "*/" : "-->"
        guard
            let end = source.offset(
                of: closer, from: word.upperBound, before: word.upperBound + longestComment)
        else { return nil }
        let list = source[word.upperBound..<end].prefix { $0 != UInt8(ascii: "(") }
        return list.split { !$0.isNameCharacter }.map { String(decoding: $0, as: UTF8.self).asciiLowercased }
    }
}
