import GlyphCSS
import GlyphMarkup
import GlyphSupport

/// The mark of an SVG, in a file of its own or inline.
package struct SVGSignature: MarkupSignature {
    private let nameScope: NameScope
    private let root: Element
    private let pauseButton: Element?

    /// `nil` unless the bytes are one SVG or HTML file that Glyphcast wrote, though it may have been edited since.
    package init?(of bytes: [UInt8]) {
        guard bytes.count <= Limits.svgFileBytes else { return nil }
        let (picture, button) = Self.partsOfFragment(bytes)
        pauseButton = button.flatMap { SourceDocument(bytes: $0).elements.first }.map(Element.init)
        let document = SourceDocument(bytes: picture)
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

    package var scope: String { nameScope.name }

    package var lacksStyleSheet: Bool {
        root["aria-label"] != nil && !root.children.contains { $0.name == "style" }
    }

    package func isIntact(styleSheet: String? = nil) -> Bool {
        var original = root
        if let styleSheet { original.children.insert(Element("style", text: styleSheet), at: 0) }
        var fragment = original.followed(by: pauseButton)
        nameScope.remove(from: &fragment)
        return NameScope(hashing: fragment) == nameScope
    }

    /// The picture, and the pause button that may follow it.
    private static func partsOfFragment(_ bytes: [UInt8]) -> (picture: [UInt8], button: [UInt8]?) {
        guard let seam = bytes.firstRange(of: "</svg><input ".utf8) else { return (bytes, nil) }
        let buttonStart = seam.lowerBound + "</svg>".utf8.count
        return (Array(bytes[..<buttonStart]), Array(bytes[buttonStart...]))
    }

    /// Whether a style sheet starts as Glyphcast's do, and has no rule but for the names in its scope.
    package static func isWhollyOurs(styleSheet css: String) -> Bool {
        guard let scope = scope(ofStyleSheet: css), css.trimmed.hasSuffix("}") else { return false }
        let preludes = css.split(separator: "{").dropLast().map { $0.split(separator: "}").last ?? "" }
        return preludes.allSatisfy { prelude in
            let isKeyframe = prelude == "to" || prelude.hasSuffix("%") || prelude.hasSuffix(",to")
            let isAtRule = ["@font-face", "@media", "@supports", "@container"].contains(
                where: prelude.hasPrefix)
            return isKeyframe || isAtRule || prelude.contains(scope.name)
        }
    }

    private static func scope(ofStyleSheet css: String) -> NameScope? {
        let openings = [
            (before: "@font-face{font-family:", after: ";src:url("),
            (before: ".", after: "[class] *{all:unset;"),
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
