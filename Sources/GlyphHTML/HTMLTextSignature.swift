import GlyphCSS
import GlyphMarkup
import GlyphSupport

/// The mark of a heading of real text. Its hash is of the very characters of its style sheet and its markup.
package struct HTMLTextSignature: MarkupSignature {
    package let scope: String
    private let styleSheet: String?
    private let markup: String

    /// The scope under which a heading is hashed.
    private static let neutralName = "g000000"

    /// `nil` unless the bytes start as a heading of real text does, though it may have been edited since.
    package init?(of bytes: [UInt8]) {
        var rest = Substring(String(decoding: bytes, as: UTF8.self))
        var styleSheet: String?
        if rest.hasPrefix("<style>"), let end = rest.firstRange(of: "</style>") {
            styleSheet = String(rest[..<end.lowerBound].dropFirst("<style>".count))
            rest = rest[end.upperBound...]
        }
        let openings = TextTag.names.map { "<\($0) class=\"" }
        guard let opening = openings.first(where: rest.hasPrefix) else { return nil }
        let afterOpening = rest.dropFirst(opening.count)
        guard let scope = NameScope(parsing: afterOpening.prefix { $0 != "\"" }),
            afterOpening.contains("><span class=\"" + scope.name)
        else { return nil }
        self.scope = scope.name
        self.styleSheet = styleSheet
        markup = String(rest)
    }

    package var lacksStyleSheet: Bool { styleSheet == nil }

    package func isIntact(styleSheet other: String?) -> Bool {
        let written = (other ?? styleSheet ?? "") + markup
        return NameScope(hashing: .text(written.replacing(scope, with: Self.neutralName))).name == scope
    }

    /// The scope for a finished heading whose names are pending.
    static func scope(ofPending body: Element, style: Element) throws(Diagnostic) -> NameScope {
        var neutral = Element.fragment([style, body])
        NameScope(parsing: neutralName)?.apply(to: &neutral)
        return NameScope(hashing: .text((neutral.children[0].text ?? "") + (try neutral.children[1].html())))
    }
}
