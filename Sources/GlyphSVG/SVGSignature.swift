import GlyphMarkup
import GlyphSupport

/// The mark by which an SVG is known to be Glyphcast's: the class of its root, which is a hash of the document.
///
/// Files of every earlier release must stay recognisable, so the form of that class is fixed.
package struct SVGSignature {
    private let nameScope: NameScope
    private let root: Element

    /// `nil` unless the bytes are one SVG or HTML file that Glyphcast wrote, though it may have been edited since.
    package init?(of bytes: [UInt8]) {
        guard bytes.count <= Limits.svgFileBytes else { return nil }
        let document = SourceDocument(bytes: bytes)
        guard document.failure == nil, let source = document.elements.first, source.name == "svg" else {
            return nil
        }
        let hidesItsGlyphs = source.children.contains { $0["aria-hidden"] == "true" }
        guard source["role"] == "img", hidesItsGlyphs, let scope = NameScope(parsing: source["class"] ?? "")
        else {
            return nil
        }
        nameScope = scope
        var root = Element(source)
        root.attributes.insert(("xmlns", SVGDocument.namespace), at: 0)
        self.root = root
    }

    /// The root's class, with which every name in the document starts.
    package var scope: String { nameScope.name }

    /// Whether the style sheet is a file of its own, as in the kit for a strict page policy.
    package var lacksStyleSheet: Bool {
        root["aria-label"] != nil && !root.children.contains { $0.name == "style" }
    }

    /// Whether the document still has the hash that it was written with.
    ///
    /// - Parameter styleSheet: The rules of a document that keeps them in a file of their own.
    package func isIntact(styleSheet: String? = nil) -> Bool {
        var original = root
        if let styleSheet { original.children.insert(Element("style", text: styleSheet), at: 0) }
        nameScope.remove(from: &original)
        return NameScope(hashing: original) == nameScope
    }

    /// Whether a style sheet starts as Glyphcast's do, and has no rule but for the names in its scope.
    package static func isWhollyOurs(styleSheet css: String) -> Bool {
        guard let scope = scope(ofStyleSheet: css), css.trimmed.hasSuffix("}") else { return false }
        let preludes = css.split(separator: "{").dropLast().map { $0.split(separator: "}").last ?? "" }
        return preludes.allSatisfy { prelude in
            let isKeyframe = prelude == "to" || prelude.hasSuffix("%") || prelude.hasSuffix(",to")
            let isAtRule = prelude == "@font-face" || prelude.hasPrefix("@media(prefers-")
            return isKeyframe || isAtRule || prelude.contains(scope.name)
        }
    }

    private static func scope(ofStyleSheet css: String) -> NameScope? {
        let openings = [
            (before: "@font-face{font-family:", after: ";src:url("),
            (before: ".", after: "{max-width:100%;height:auto;writing-mode:horizontal-tb;"),
        ]
        for opening in openings where css.hasPrefix(opening.before) {
            let rest = css.dropFirst(opening.before.count)
            guard rest.dropFirst(NameScope.nameLength).hasPrefix(opening.after) else { continue }
            return NameScope(parsing: rest.prefix(NameScope.nameLength))
        }
        return nil
    }
}

extension Element {
    fileprivate init(_ source: SourceElement) {
        let text = source.text.isEmpty ? nil : String(decoding: source.text, as: UTF8.self)
        self.init(source.name, text: text, children: source.children.map(Element.init))
        attributes = source.attributes.map { ($0.name, $0.value) }
    }
}
