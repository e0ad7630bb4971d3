import GlyphCSS
import GlyphMarkup
import GlyphSupport

/// The mark of a heading of real text: the class of its root, which is a hash of the very characters of its style
/// sheet and its markup.
package enum HTMLTextSignature {
    /// The scope under which a heading is hashed.
    private static let neutralName = "g000000"

    /// Whether the file is as Glyphcast wrote it; `nil` unless it is a style sheet and a root with such a class.
    package static func isIntact(_ file: [UInt8]) -> Bool? {
        guard file.starts(with: "<style>".utf8), let text = try? String(savedText: file, name: ""),
            let end = text.firstRange(of: "</style>")
        else { return nil }
        let styleSheet = text[..<end.lowerBound].dropFirst("<style>".count)
        let markup = text[end.upperBound...]
        let rootClass = markup.drop { $0 != "\"" }.dropFirst().prefix { $0 != "\"" }
        guard let scope = NameScope(parsing: rootClass) else { return nil }
        let neutral = String(styleSheet + markup).replacing(scope.name, with: neutralName)
        return NameScope(hashing: .text(neutral)) == scope
    }

    /// The scope for a finished heading whose names are pending.
    static func scope(ofPending body: Element, style: Element) throws(Diagnostic) -> NameScope {
        var neutral = Element.fragment([style, body])
        NameScope(parsing: neutralName)?.apply(to: &neutral)
        return NameScope(hashing: .text((neutral.children[0].text ?? "") + (try neutral.children[1].html())))
    }
}
