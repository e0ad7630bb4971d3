import CGlyphXML
import GlyphSupport

/// Builds ``SourceElement``s from libxml2's SAX events. libxml2's own tree knows only where a tag ends.
final class TreeBuilder {
    private typealias Text = UnsafePointer<xmlChar>

    private(set) var elements: [SourceElement] = []
    private(set) var outsideRequests: [(offset: Int, what: String)] = []
    private(set) var failure: SourceDocument.Failure?
    private let source: [UInt8]
    private var parser: xmlParserCtxtPtr?
    private var open: [SourceElement] = []
    private var namespaces: [Text: SourceElement.Namespace] = [:]
    /// How many more bytes entities may expand the document to.
    private var allowance: Int

    init(source: [UInt8]) {
        self.source = source
        allowance = min(10 * source.count, Limits.svgFileBytes + source.count) + (1 << 20)
    }

    func parse() {
        guard !source.isEmpty else { return fail(.malformed, "the file is empty") }
        if let tag = CrowdedTag.offset(in: source) {
            return fail(
                .overLimit, "this element is past the limit of \(Limits.svgAttributes.grouped) attributes",
                at: tag)
        }
        guard let parser = xmlNewParserCtxt() else { return fail(.overLimit, LibXML.outOfMemory.message) }
        defer { xmlFreeParserCtxt(parser) }
        self.parser = parser
        parser.pointee._private = Unmanaged.passUnretained(self).toOpaque()
        Self.installHandlers(on: parser)
        // Without NOENT, Illustrator's `xmlns="&ns_svg;"` stays literal. No option that loads a DTD is ever set.
        let options =
            XML_PARSE_NONET.rawValue | XML_PARSE_NOENT.rawValue | XML_PARSE_IGNORE_ENC.rawValue
            | XML_PARSE_HUGE.rawValue
        source.withUnsafeBytes { bytes in
            let start = bytes.baseAddress?.assumingMemoryBound(to: CChar.self)
            xmlFreeDoc(xmlCtxtReadMemory(parser, start, Int32(bytes.count), nil, nil, Int32(options)))
        }
        self.parser = nil
        if elements.isEmpty { fail(.malformed, "the file has no root element") }
    }

    private static func of(_ context: UnsafeMutableRawPointer?) -> TreeBuilder? {
        context?.assumingMemoryBound(to: xmlParserCtxt.self).pointee._private.map {
            Unmanaged.fromOpaque($0).takeUnretainedValue()
        }
    }

    private static func installHandlers(on parser: xmlParserCtxtPtr) {
        guard let sax = parser.pointee.sax else { return }
        sax.pointee.startElementNs = { context, name, _, uri, _, _, count, _, attributes in
            TreeBuilder.of(context)?.start(
                name, uri: uri, attributes: UnsafeBufferPointer(start: attributes, count: Int(count) * 5),
                context)
        }
        sax.pointee.endElementNs = { context, _, _, _ in _ = TreeBuilder.of(context)?.open.popLast() }
        sax.pointee.characters = { context, text, count in
            TreeBuilder.of(context)?.append(UnsafeBufferPointer(start: text, count: Int(count)), context)
        }
        sax.pointee.cdataBlock = sax.pointee.characters
        sax.pointee.ignorableWhitespace = sax.pointee.characters
        sax.pointee.comment = { context, text in
            TreeBuilder.of(context)?.spend(Int(xmlStrlen(text)) + 4, context)
        }
        sax.pointee.processingInstruction = { context, target, text in
            TreeBuilder.of(context)?.spend(Int(xmlStrlen(text)) + 4, context)
            if target.map({ String(cString: $0) }) == "xml-stylesheet" {
                TreeBuilder.of(context)?.noteRequest("a style sheet")
            }
        }
        sax.pointee.externalSubset = nil
        sax.pointee.entityDecl = { context, name, type, publicID, systemID, content in
            // HUGE lifts the cap of 10 MB on a value, but also the guard on entities, which is needed from here on.
            context?.assumingMemoryBound(to: xmlParserCtxt.self).pointee.options &= ~Int32(
                XML_PARSE_HUGE.rawValue)
            guard publicID != nil || systemID != nil else {
                return xmlSAX2EntityDecl(context, name, type, nil, nil, content)
            }
            // NONET does not stop reads of local files, so an outside entity is declared as an empty one.
            TreeBuilder.of(context)?.noteRequest("an entity")
            let isParameter = type == Int32(XML_EXTERNAL_PARAMETER_ENTITY.rawValue)
            var empty: xmlChar = 0
            let kind = isParameter ? XML_INTERNAL_PARAMETER_ENTITY : XML_INTERNAL_GENERAL_ENTITY
            xmlSAX2EntityDecl(context, name, Int32(kind.rawValue), nil, nil, &empty)
        }
        glyph_xml_set_error_handler(parser) { context, error in
            if let error { TreeBuilder.of(context)?.record(error.pointee) }
        }
    }

    /// How far the parser has read in the document itself, even while it is inside an entity.
    private var offset: Int {
        guard let parser, parser.pointee.inputNr > 0, let input = parser.pointee.inputTab[0]?.pointee,
            let base = input.base,
            let cursor = input.cur
        else { return 0 }
        return min(max(Int(input.consumed) + (cursor - base), 0), source.count)
    }

    /// The last place before the parser's where `character` stands.
    private func offset(ofLast character: Unicode.Scalar) -> Int {
        source[..<offset].lastIndex(of: UInt8(ascii: character)) ?? 0
    }

    private func start(
        _ name: Text?, uri: Text?, attributes raw: UnsafeBufferPointer<Text?>,
        _ context: UnsafeMutableRawPointer?
    ) {
        guard failure == nil, let name else { return }
        guard open.count < Limits.svgDepth else {
            fail(.overLimit, "elements nest deeper than the limit of \(Limits.svgDepth) levels")
            return spend(0, context)
        }
        var attributes: [SourceElement.Attribute] = []
        attributes.reserveCapacity(raw.count / 5)
        // Each attribute is five pointers: name, prefix, namespace, and the start and end of its value.
        for index in stride(from: 0, to: raw.count, by: 5) {
            guard let key = raw[index], let start = raw[index + 3], let end = raw[index + 4] else { continue }
            let value = String(decoding: UnsafeBufferPointer(start: start, count: end - start), as: UTF8.self)
            attributes.append(
                .init(name: String(cString: key), namespace: namespace(raw[index + 2]), value: value))
            spend(end - start + 4, context)
        }
        spend(16, context)
        guard failure == nil else { return }
        // No attribute value may hold a "<", so the last one starts this tag.
        let isInEntity = context != UnsafeMutableRawPointer(parser)
        let tag = offset(ofLast: isInEntity ? "&" : "<")..<min(offset + 1, source.count)
        let element = SourceElement(
            name: String(cString: name), namespace: namespace(uri), attributes: attributes, tag: tag,
            parent: open.last,
            index: elements.count)
        elements.append(element)
        open.append(element)
    }

    private func append(_ text: UnsafeBufferPointer<UInt8>, _ context: UnsafeMutableRawPointer?) {
        spend(text.count + 1, context)
        guard failure == nil, let element = open.last else { return }
        if !element.text.isEmpty || text.contains(where: { $0 > 0x20 }) || element.name == "style" {
            element.text += text
        }
    }

    private func spend(_ count: Int, _ context: UnsafeMutableRawPointer?) {
        allowance -= count
        if allowance < 0 { fail(.overLimit, "entities expand the file past the limit of ten times its size") }
        guard failure != nil, let current = context?.assumingMemoryBound(to: xmlParserCtxt.self) else {
            return
        }
        // `xmlStopParser` would free the buffer that a handler is still reading, so the parser is only marked done.
        (current.pointee.instate, current.pointee.disableSAX, current.pointee.wellFormed) = (
            XML_PARSER_EOF, 1, 0
        )
    }

    private func namespace(_ uri: Text?) -> SourceElement.Namespace {
        guard let uri else { return .none }
        // libxml2 interns these strings, so the pointer is the name.
        if let known = namespaces[uri] { return known }
        let names: [String: SourceElement.Namespace] = [
            "http://www.w3.org/2000/svg": .svg, "http://www.w3.org/1999/xlink": .xlink,
        ]
        let namespace = names[String(cString: uri)] ?? .other
        namespaces[uri] = namespace
        return namespace
    }

    private func noteRequest(_ what: String) { outsideRequests.append((offset(ofLast: "<"), what)) }

    private func record(_ error: xmlError) {
        guard error.level.rawValue >= XML_ERR_ERROR.rawValue, failure == nil else { return }
        let message = (error.message.map { String(cString: $0) } ?? "").prefix { !$0.isNewline }.printable
        switch xmlParserErrors(UInt32(error.code)) {
        case XML_ERR_UNDECLARED_ENTITY, XML_WAR_UNDECLARED_ENTITY:
            fail(.undefinedEntity, error.str1.map { String(cString: $0) } ?? "", at: offset(ofLast: "&"))
        case XML_NS_ERR_UNDEFINED_NAMESPACE:
            fail(.undeclaredPrefix, error.str1.map { String(cString: $0) } ?? "", at: offset(ofLast: "<"))
        case XML_ERR_ENTITY_LOOP:
            fail(.overLimit, "entities expand the file past the limit, or refer to themselves")
        case XML_ERR_TAG_NAME_MISMATCH, XML_ERR_ATTRIBUTE_REDEFINED, XML_ERR_RESERVED_XML_NAME:
            fail(.malformed, message, at: offset(ofLast: "<"))
        default:
            let words = message.split(separator: " ")
            let isLimit = words.contains { ["Huge", "huge", "Excessive", "long", "big"].contains($0) }
            fail(
                isLimit ? .overLimit : .malformed,
                isLimit ? "the file is past a limit of the XML parser: \(message)" : message)
        }
    }

    private func fail(_ kind: SourceDocument.Failure.Kind, _ message: String, at place: Int? = nil) {
        if failure == nil {
            failure = SourceDocument.Failure(kind: kind, message: message, offset: place ?? offset)
        }
    }
}
