import CGlyphXML
import GlyphSupport

/// Builds ``SourceElement``s from libxml2's SAX events. libxml2's own tree knows only where a tag ends.
final class TreeBuilder {
    private typealias Text = UnsafePointer<xmlChar>
    /// The parser that calls a handler: the document's own, or one that libxml2 has made to read an entity.
    private typealias Context = UnsafeMutableRawPointer?

    /// The bytes charged for the markup around a piece of content, so that even empty pieces use up the budget.
    private enum Overhead {
        static let element = 16
        static let attribute = 4
        static let commentOrInstruction = 4
        static let text = 1
    }

    /// libxml2 gives each attribute as five pointers, in this order.
    private enum AttributeField: Int {
        case name, prefix, namespace, valueStart, valueEnd

        static let count = 5
    }

    private(set) var elements: [SourceElement] = []
    private(set) var outsideRequests: [(offset: Int, what: String)] = []
    private(set) var oddNamespaces: [Int] = []
    private(set) var failure: SourceDocument.Failure?
    private let source: [UInt8]
    private let keepsWhiteSpace: Bool
    private var parser: xmlParserCtxtPtr?
    /// The elements whose end tags are still to come, outermost first.
    private var openElements: [SourceElement] = []
    private var namespaces: [Text: SourceElement.Namespace] = [:]
    /// How many more bytes the document may yield, with its entities expanded.
    private var budget: Int

    init(source: [UInt8], keepsWhiteSpace: Bool) {
        self.keepsWhiteSpace = keepsWhiteSpace
        self.source = source
        let megabyte = 1 << 20
        budget = min(10 * source.count, Limits.svgFileBytes + source.count) + megabyte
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

    // MARK: Handlers

    /// A C function cannot capture the builder, so the parser carries it.
    private static func of(_ context: Context) -> TreeBuilder? {
        guard let address = parser(of: context)?.pointee._private else { return nil }
        return Unmanaged<TreeBuilder>.fromOpaque(address).takeUnretainedValue()
    }

    private static func parser(of context: Context) -> xmlParserCtxtPtr? {
        context?.assumingMemoryBound(to: xmlParserCtxt.self)
    }

    private static func installHandlers(on parser: xmlParserCtxtPtr) {
        guard let sax = parser.pointee.sax else { return }
        sax.pointee.startElementNs = { context, name, _, uri, _, _, attributeCount, _, attributes in
            let fields = UnsafeBufferPointer(
                start: attributes, count: Int(attributeCount) * AttributeField.count)
            TreeBuilder.of(context)?.startElement(name, uri: uri, attributeFields: fields, in: context)
        }
        sax.pointee.endElementNs = { context, _, _, _ in TreeBuilder.of(context)?.endElement() }
        sax.pointee.characters = { context, text, count in
            TreeBuilder.of(context)?.append(UnsafeBufferPointer(start: text, count: Int(count)), in: context)
        }
        sax.pointee.cdataBlock = sax.pointee.characters
        sax.pointee.ignorableWhitespace = sax.pointee.characters
        sax.pointee.comment = { context, text in
            TreeBuilder.of(context)?.charge(Int(xmlStrlen(text)) + Overhead.commentOrInstruction, in: context)
        }
        sax.pointee.processingInstruction = { context, target, text in
            guard let builder = TreeBuilder.of(context) else { return }
            builder.charge(Int(xmlStrlen(text)) + Overhead.commentOrInstruction, in: context)
            if let target, String(cString: target) == "xml-stylesheet" {
                builder.noteRequest("a style sheet")
            }
        }
        sax.pointee.externalSubset = nil
        sax.pointee.entityDecl = { context, name, type, publicID, systemID, content in
            // HUGE lifts the cap of 10 MB on a value, but also the guard on entities, which is needed from here on.
            glyph_xml_restore_limits(TreeBuilder.parser(of: context))
            if publicID == nil, systemID == nil {
                xmlSAX2EntityDecl(context, name, type, nil, nil, content)
            } else {
                TreeBuilder.of(context)?.noteRequest("an entity")
                TreeBuilder.declareEmptyEntity(name, inPlaceOfType: type, in: context)
            }
        }
        glyph_xml_set_error_handler(parser) { context, error in
            if let error {
                TreeBuilder.of(context)?.record(error.pointee, isLimit: glyph_xml_is_limit(error) != 0)
            }
        }
    }

    /// NONET does not stop reads of local files, so an outside entity is declared as an empty one.
    private static func declareEmptyEntity(_ name: Text?, inPlaceOfType type: Int32, in context: Context) {
        let isParameter = type == Int32(XML_EXTERNAL_PARAMETER_ENTITY.rawValue)
        let internalType = isParameter ? XML_INTERNAL_PARAMETER_ENTITY : XML_INTERNAL_GENERAL_ENTITY
        var emptyText: xmlChar = 0
        xmlSAX2EntityDecl(context, name, Int32(internalType.rawValue), nil, nil, &emptyText)
    }

    // MARK: Building the tree

    private func startElement(
        _ name: Text?, uri: Text?, attributeFields: UnsafeBufferPointer<Text?>, in context: Context
    ) {
        guard failure == nil, let name else { return }
        guard openElements.count < Limits.svgDepth else {
            fail(.overLimit, "elements nest deeper than the limit of \(Limits.svgDepth) levels")
            return glyph_xml_stop(Self.parser(of: context))
        }
        let attributes = attributes(from: attributeFields, in: context)
        charge(Overhead.element, in: context)
        guard failure == nil else { return }
        // No attribute value may hold a "<", so the last one starts this tag. An entity's tags are at its reference.
        let isInEntity = glyph_xml_is_in_entity(Self.parser(of: context), parser) != 0
        let tagStart = offset(ofLast: isInEntity ? "&" : "<")
        let tagEnd = min(offset + 1, source.count)
        let element = SourceElement(
            name: String(cString: name), namespace: namespace(uri), attributes: attributes,
            tag: tagStart..<tagEnd, parent: openElements.last, index: elements.count)
        elements.append(element)
        openElements.append(element)
    }

    private func endElement() {
        guard let element = openElements.popLast() else { return }
        element.end = max(offset, element.end)
    }

    private func attributes(from fields: UnsafeBufferPointer<Text?>, in context: Context)
        -> [SourceElement.Attribute]
    {
        var attributes: [SourceElement.Attribute] = []
        attributes.reserveCapacity(fields.count / AttributeField.count)
        for first in stride(from: 0, to: fields.count, by: AttributeField.count) {
            func field(_ field: AttributeField) -> Text? { fields[first + field.rawValue] }
            guard let name = field(.name), let start = field(.valueStart), let end = field(.valueEnd) else {
                continue
            }
            let value = UnsafeBufferPointer(start: start, count: end - start)
            attributes.append(
                SourceElement.Attribute(
                    name: String(cString: name), namespace: namespace(field(.namespace)),
                    value: String(decoding: value, as: UTF8.self)))
            charge(value.count + Overhead.attribute, in: context)
        }
        return attributes
    }

    private func append(_ text: UnsafeBufferPointer<UInt8>, in context: Context) {
        charge(text.count + Overhead.text, in: context)
        guard failure == nil, let element = openElements.last else { return }
        let isLeadingSpace = element.text.isEmpty && text.allSatisfy(\.isXMLSpace)
        if !isLeadingSpace || keepsWhiteSpace || element.name == "style" { element.text += text }
    }

    private func namespace(_ uri: Text?) -> SourceElement.Namespace {
        guard let uri else { return .none }
        // libxml2 interns these strings, so one pointer always means one namespace.
        if let known = namespaces[uri] { return known }
        let namespace: SourceElement.Namespace =
            switch String(cString: uri) {
            case "http://www.w3.org/2000/svg": .svg
            case "http://www.w3.org/1999/xlink": .xlink
            default: .other
            }
        namespaces[uri] = namespace
        return namespace
    }

    private func noteRequest(_ what: String) { outsideRequests.append((offset(ofLast: "<"), what)) }

    // MARK: Places

    private var offset: Int { parser.map { glyph_xml_offset($0).clamped(to: 0...source.count) } ?? 0 }

    /// The last place before the parser's where `character` stands.
    private func offset(ofLast character: Unicode.Scalar) -> Int {
        source[..<offset].lastIndex(of: UInt8(ascii: character)) ?? 0
    }

    // MARK: Limits and failures

    /// Takes bytes from the budget, and stops the parser if that or anything else has failed.
    private func charge(_ byteCount: Int, in context: Context) {
        budget -= byteCount
        if budget < 0 { fail(.overLimit, "entities expand the file past the limit of ten times its size") }
        if failure != nil { glyph_xml_stop(Self.parser(of: context)) }
    }

    private func record(_ error: xmlError, isLimit: Bool) {
        guard error.level.rawValue >= XML_ERR_ERROR.rawValue, failure == nil else { return }
        // Browsers do not hold a file to its DTD.
        guard error.domain != XML_FROM_VALID.rawValue else { return }
        let fullMessage = error.message.map { String(cString: $0) } ?? ""
        let message = fullMessage.prefix { !$0.isNewline }.printable
        let subject = error.str1.map { String(cString: $0) } ?? ""
        switch xmlParserErrors(UInt32(error.code)) {
        case XML_WAR_NS_URI:
            oddNamespaces.append(offset(ofLast: "<"))
        case XML_WAR_UNDECLARED_ENTITY where hasDoctypeOfXHTML && HTMLEntity.code(named: subject) != nil:
            break
        case XML_ERR_UNDECLARED_ENTITY, XML_WAR_UNDECLARED_ENTITY:
            fail(.undefinedEntity, subject, at: offset(ofLast: "&"))
        case XML_NS_ERR_UNDEFINED_NAMESPACE:
            fail(.undeclaredPrefix, subject, at: offset(ofLast: "<"))
        case XML_ERR_ENTITY_LOOP:
            fail(.overLimit, "entities expand the file past the limit, or refer to themselves")
        case XML_ERR_RESERVED_XML_NAME where source[offset(ofLast: "<")...].starts(with: "<?xml".utf8):
            fail(.lateDeclaration, message, at: offset(ofLast: "<"))
        case XML_ERR_TAG_NAME_MISMATCH, XML_ERR_ATTRIBUTE_REDEFINED, XML_ERR_RESERVED_XML_NAME:
            fail(.malformed, message, at: offset(ofLast: "<"))
        case _ where isLimit || Self.isAboutLimit(message):
            fail(.overLimit, "the file is past a limit of the XML parser: \(message)")
        default:
            fail(.malformed, message)
        }
    }

    /// Browsers know the entities of those DTDs by heart.
    private var hasDoctypeOfXHTML: Bool {
        guard let identifier = parser?.pointee.myDoc?.pointee.intSubset?.pointee.ExternalID else {
            return false
        }
        return String(cString: identifier).hasPrefix("-//W3C//DTD XHTML")
    }

    /// Where limits share no error code, they are known by the words of the messages.
    private static func isAboutLimit(_ message: String) -> Bool {
        let limitWords: [Substring] = ["Huge", "huge", "Excessive", "long", "big"]
        return message.split(separator: " ").contains { limitWords.contains($0) }
    }

    /// Only the first failure is kept.
    private func fail(_ kind: SourceDocument.Failure.Kind, _ message: String, at place: Int? = nil) {
        guard failure == nil else { return }
        failure = SourceDocument.Failure(
            kind: kind, message: message, offset: place ?? offset, openElement: openElements.last)
    }
}
