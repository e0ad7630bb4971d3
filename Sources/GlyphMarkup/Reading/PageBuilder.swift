import CGlyphGumbo

/// Builds ``SourceElement``s from Gumbo's tree. libxml2's HTML parser knows nothing of SVG.
struct PageBuilder {
    private typealias Node = UnsafeMutablePointer<GumboNode>

    private var elements: [SourceElement] = []

    static func elements(in source: [UInt8]) -> [SourceElement] {
        var options = kGumboDefaultOptions
        options.max_errors = 0
        // The tree points into the source, which must not move while it lives.
        return (source + [0]).withUnsafeBytes { bytes in
            let start = bytes.baseAddress?.assumingMemoryBound(to: CChar.self)
            guard let output = gumbo_parse_with_options(&options, start, source.count) else { return [] }
            defer { gumbo_destroy_output(&options, output) }
            var builder = PageBuilder()
            builder.addTree(at: output.pointee.root)
            return builder.elements
        }
    }

    private mutating func addTree(at root: Node) {
        var pending: [(node: Node, parent: SourceElement?)] = [(root, nil)]
        while let (node, parent) = pending.popLast() {
            switch node.pointee.type {
            case GUMBO_NODE_ELEMENT:
                let element = add(node.pointee.v.element, to: parent)
                pending += Self.items(in: node.pointee.v.element.children, of: GumboNode.self).reversed().map
                { ($0, element) }
            case GUMBO_NODE_TEXT, GUMBO_NODE_CDATA:
                parent?.text += String(cString: node.pointee.v.text.text).utf8
            case GUMBO_NODE_WHITESPACE where parent?.name == "style" || parent?.text.isEmpty == false:
                parent?.text += String(cString: node.pointee.v.text.text).utf8
            default:
                break
            }
        }
    }

    private mutating func add(_ parsed: GumboElement, to parent: SourceElement?) -> SourceElement {
        let attributes = Self.items(in: parsed.attributes, of: GumboAttribute.self).map(\.pointee).map {
            attribute in
            let namespace: SourceElement.Namespace =
                switch attribute.attr_namespace {
                case GUMBO_ATTR_NAMESPACE_NONE: .none
                case GUMBO_ATTR_NAMESPACE_XLINK: .xlink
                default: .other
                }
            return SourceElement.Attribute(
                name: String(cString: attribute.name), namespace: namespace,
                value: String(cString: attribute.value))
        }
        var parsed = parsed
        Self.dropEmptyEndTags(before: &parsed)
        let start = Int(parsed.start_pos.offset)
        let element = SourceElement(
            name: Self.name(of: parsed),
            namespace: parsed.tag_namespace == GUMBO_NAMESPACE_SVG ? .svg : .other,
            attributes: attributes, tag: start..<start + parsed.original_tag.length, parent: parent,
            index: elements.count)
        element.end = max(Int(parsed.end_pos.offset) + parsed.original_end_tag.length, element.tag.upperBound)
        element.endOfContent = max(Int(parsed.end_pos.offset), element.tag.upperBound)
        elements.append(element)
        return element
    }

    /// Gumbo counts a `</>` as a part of the tag after it.
    private static func dropEmptyEndTags(before element: inout GumboElement) {
        let empty = "</>".utf8
        while UnsafeRawBufferPointer(start: element.original_tag.data, count: element.original_tag.length)
            .starts(with: empty)
        {
            element.original_tag.data += empty.count
            element.original_tag.length -= empty.count
            element.start_pos.offset += UInt32(empty.count)
        }
    }

    /// In lower case, but for the names of SVG that have capitals.
    private static func name(of parsed: GumboElement) -> String {
        let isSVG = parsed.tag_namespace == GUMBO_NAMESPACE_SVG
        guard parsed.tag == GUMBO_TAG_UNKNOWN || isSVG, parsed.original_tag.length > 0 else {
            return String(cString: gumbo_normalized_tagname(parsed.tag))
        }
        let tag = UnsafeRawBufferPointer(start: parsed.original_tag.data, count: parsed.original_tag.length)
        let name = String(decoding: tag.dropFirst().prefix { !$0.endsTagName }, as: UTF8.self).lowercased()
        guard isSVG else { return name }
        // This one is younger than Gumbo.
        if name == "fedropshadow" { return "feDropShadow" }
        return name.withCString { text in
            var piece = GumboStringPiece(data: text, length: name.utf8.count)
            return gumbo_normalize_svg_tagname(&piece).map { String(cString: $0) } ?? name
        }
    }

    private static func items<Item>(in vector: GumboVector, of _: Item.Type) -> [UnsafeMutablePointer<Item>] {
        UnsafeBufferPointer(start: vector.data, count: Int(vector.length)).compactMap {
            $0?.assumingMemoryBound(to: Item.self)
        }
    }
}
