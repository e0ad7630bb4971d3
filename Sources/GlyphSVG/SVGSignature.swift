import GlyphMarkup
import GlyphSupport

/// The mark by which an SVG is known to be Glyphcast's: the class of its root, which is a hash of the document.
///
/// Files of every earlier release must stay recognisable, so the form of that class is fixed.
package struct SVGSignature {
    /// The root's class, with which every name in the document starts.
    package let scope: String
    private let root: Element

    /// `nil` unless the bytes are one SVG or HTML file that Glyphcast wrote, though it may have been edited since.
    package init?(of bytes: [UInt8]) {
        guard bytes.count <= Limits.svgFileBytes else { return nil }
        let document = SourceDocument(bytes: bytes)
        guard document.failure == nil, let source = document.elements.first, source.name == "svg",
            source["role"] == "img", let scope = source["class"], Self.isScope(scope),
            source.children.contains(where: { $0["aria-hidden"] == "true" })
        else { return nil }
        self.scope = scope
        var root = Element(source)
        root.attributes.insert(("xmlns", SVGDocument.namespace), at: 0)
        self.root = root
    }

    /// Whether the style sheet is a file of its own, as in the kit for a strict page policy.
    package var lacksStyleSheet: Bool {
        root["aria-label"] != nil && !root.children.contains { $0.name == "style" }
    }

    /// Whether the document still has the hash that it was written with.
    ///
    /// - Parameter styleSheet: The rules of a document that keeps them in a file of their own.
    package func isIntact(styleSheet: String? = nil) -> Bool {
        var unscoped = root
        if let styleSheet { unscoped.children.insert(Element("style", text: styleSheet), at: 0) }
        unscoped.updateStrings { string in
            string = string.split(separator: scope, omittingEmptySubsequences: false)
                .joined(separator: SVGResources.scope)
        }
        return SVGResources.scopeName(for: &unscoped) == scope
    }

    /// Whether a style sheet starts as Glyphcast's do, and has no rule but for the names in its scope.
    package static func isWhollyOurs(styleSheet css: String) -> Bool {
        guard let scope = scope(ofStyleSheet: css), css.trimmed.hasSuffix("}") else { return false }
        let preludes = css.split(separator: "{").dropLast().map { $0.split(separator: "}").last ?? "" }
        return preludes.allSatisfy { prelude in
            let isKeyframe = prelude == "to" || prelude.hasSuffix("%") || prelude.hasSuffix(",to")
            return isKeyframe || prelude.contains(scope) || prelude == "@font-face"
                || prelude.hasPrefix("@media(prefers-")
        }
    }

    private static func scope(ofStyleSheet css: String) -> String? {
        let openings = [
            (before: "@font-face{font-family:", after: ";src:url("),
            (before: ".", after: "{max-width:100%;height:auto;writing-mode:horizontal-tb;"),
        ]
        for opening in openings where css.hasPrefix(opening.before) {
            let rest = css.dropFirst(opening.before.count)
            let name = String(rest.prefix(scopeLength))
            if isScope(name), rest.dropFirst(scopeLength).hasPrefix(opening.after) { return name }
        }
        return nil
    }

    private static let scopeLength = 7

    /// A "g", a digit, and five lower-case letters or digits.
    private static func isScope(_ name: String) -> Bool {
        name.count == scopeLength && name.first == "g" && name.dropFirst().first?.isNumber == true
            && name.allSatisfy { $0.isASCII && ($0.isNumber || $0.isLowercase) }
    }
}

extension Element {
    fileprivate init(_ source: SourceElement) {
        let text = source.text.isEmpty ? nil : String(decoding: source.text, as: UTF8.self)
        self.init(source.name, text: text, children: source.children.map(Element.init))
        attributes = source.attributes.map { ($0.name, $0.value) }
    }
}
