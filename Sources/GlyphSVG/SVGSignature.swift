import GlyphCSS
import GlyphMarkup
import GlyphSupport

/// The mark of an SVG, in a file of its own or inline: the class of its root, which is a hash of it all.
package enum SVGSignature {
    /// Whether the file is as Glyphcast wrote it; `nil` unless it is one SVG whose root has such a class.
    package static func isIntact(_ file: [UInt8]) -> Bool? {
        guard file.count <= Limits.svgFileBytes else { return nil }
        let (picture, button) = partsOfFragment(file)
        let document = SourceDocument(bytes: picture)
        guard document.failure == nil, let source = document.elements.first, source.name == "svg",
            let scope = NameScope(parsing: source["class"] ?? "")
        else { return nil }
        var root = Element(source)
        root.attributes.insert(("xmlns", SVGDocument.namespace), at: 0)
        let pauseButton = button.flatMap { SourceDocument(bytes: $0).elements.first }.map(Element.init)
        var fragment = root.followed(by: pauseButton)
        // The hash knows nothing of comments or of layout, which writing the tree again would lose.
        guard (try? fragment.xml())?.trimmed == String(decoding: file, as: UTF8.self).trimmed else {
            return false
        }
        scope.remove(from: &fragment)
        return NameScope(hashing: fragment) == scope
    }

    /// The picture, and the pause button that may follow it.
    private static func partsOfFragment(_ bytes: [UInt8]) -> (picture: [UInt8], button: [UInt8]?) {
        guard let seam = bytes.firstRange(of: "</svg><input ".utf8) else { return (bytes, nil) }
        let buttonStart = seam.lowerBound + "</svg>".utf8.count
        return (Array(bytes[..<buttonStart]), Array(bytes[buttonStart...]))
    }
}

extension Element {
    fileprivate init(_ source: SourceElement) {
        let text = source.text.isEmpty ? nil : String(decoding: source.text, as: UTF8.self)
        self.init(source.name, text: text, children: source.children.map(Element.init))
        attributes = source.attributes.map { ($0.name, $0.value) }
    }
}
