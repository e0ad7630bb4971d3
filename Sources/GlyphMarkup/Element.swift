import CGlyphXML
import GlyphSupport

/// An XML element as a value. libxml2 turns a tree of these into a document, and does all escaping.
package struct Element: Sendable {
    package typealias Attribute = (name: String, value: String)

    package var name: String
    /// In the order in which they are written.
    package var attributes: [Attribute]
    /// Character data, which comes before any children.
    package var text: String?
    package var children: [Element]

    /// An attribute whose value is `nil` is left out.
    package init(
        _ name: String, _ attributes: KeyValuePairs<String, String?> = [:], text: String? = nil,
        children: [Element] = []
    ) {
        self.name = name
        self.attributes = attributes.compactMap { name, value in value.map { (name, $0) } }
        self.text = text
        self.children = children
    }

    /// Character data among the children of an element.
    package static func text(_ text: String) -> Element { Element("", text: text) }

    /// A place at which other markup, or a page's own text, is to stand.
    package static let hole = Element("hole")

    /// Elements that follow each other, with none around them.
    package static func fragment(_ elements: [Element]) -> Element { Element("", children: elements) }

    /// A fragment of this element, and of the next if there is one.
    package func followed(by next: Element?) -> Element { .fragment([self] + [next].compactMap { $0 }) }

    package subscript(attribute: String) -> String? {
        get { attributes.first { $0.name == attribute }?.value }
        set {
            attributes.removeAll { $0.name == attribute }
            if let newValue { attributes.append((attribute, newValue)) }
        }
    }

    package mutating func addClass(_ name: String) {
        self["class"] = self["class"].map { "\($0) \(name)" } ?? name
    }

    /// Calls `body` with every attribute value and text in the tree.
    package mutating func updateStrings(_ body: (inout String) -> Void) {
        for index in attributes.indices { body(&attributes[index].value) }
        if var string = text.take() {
            body(&string)
            text = string
        }
        for index in children.indices { children[index].updateStrings(body) }
    }

    /// The tree as UTF-8 XML, with no declaration and no white space but a final line end.
    package func xml() throws(Diagnostic) -> String {
        try LibXML.use { () throws(Diagnostic) in try serialized(isHTML: false) }
    }

    /// The tree as ``xml()`` writes it, but with an end tag wherever HTML needs one.
    package func html() throws(Diagnostic) -> String {
        try LibXML.use { () throws(Diagnostic) in try serialized(isHTML: true) }
    }

    /// The tree as ``html()`` writes it, with no line end.
    package func inlineHTML() throws(Diagnostic) -> String {
        String(decoding: try html().utf8.dropLast(), as: UTF8.self)
    }

    /// The tree as ``inlineHTML()`` writes it, cut at each ``hole``.
    package func htmlBetweenHoles() throws(Diagnostic) -> [String] {
        // Any other `<` is the start of a tag, as one in a text or a value is escaped.
        Array(try inlineHTML().utf8).components(separatedBy: "<hole></hole>")
    }

    /// The elements of HTML that Glyphcast writes, and that have no end tag.
    private static let voidElements = ["br", "input", "link", "meta"]

    private func serialized(isHTML: Bool) throws(Diagnostic) -> String {
        guard let buffer = xmlBufferCreate() else { throw LibXML.outOfMemory }
        defer { xmlBufferFree(buffer) }
        xmlBufferSetAllocationScheme(buffer, XML_BUFFER_ALLOC_DOUBLEIT)
        guard let writer = xmlNewTextWriterMemory(buffer, 0) else { throw LibXML.outOfMemory }
        defer { xmlFreeTextWriter(writer) }
        try write(to: writer, isHTML: isHTML)
        try LibXML.require(xmlTextWriterWriteRaw(writer, "\n"))
        try LibXML.require(xmlTextWriterFlush(writer))
        let bytes = UnsafeBufferPointer(start: xmlBufferContent(buffer), count: Int(xmlBufferLength(buffer)))
        return String(decoding: bytes, as: UTF8.self)
    }

    private func write(to writer: xmlTextWriterPtr, isHTML: Bool) throws(Diagnostic) {
        guard !name.isEmpty else { return try writeContent(to: writer, isHTML: isHTML) }
        try LibXML.require(xmlTextWriterStartElement(writer, name))
        for attribute in attributes {
            try LibXML.require(xmlTextWriterStartAttribute(writer, attribute.name))
            try write(attribute.value, to: writer)
            try LibXML.require(xmlTextWriterEndAttribute(writer))
        }
        try writeContent(to: writer, isHTML: isHTML)
        let needsEndTag = isHTML && !Self.voidElements.contains(name)
        try LibXML.require(
            needsEndTag ? xmlTextWriterFullEndElement(writer) : xmlTextWriterEndElement(writer))
    }

    private func writeContent(to writer: xmlTextWriterPtr, isHTML: Bool) throws(Diagnostic) {
        if let text { try write(text, to: writer) }
        for child in children { try child.write(to: writer, isHTML: isHTML) }
    }

    private func write(_ text: String, to writer: xmlTextWriterPtr) throws(Diagnostic) {
        try Self.refuseForbiddenCharacters(in: text)
        // Outside CSS, braces become references, so that no template engine reads a user's text as its own.
        guard name != "style", text.utf8.contains(UInt8(ascii: "{")) else {
            return try LibXML.require(xmlTextWriterWriteString(writer, text))
        }
        let parts = text.unicodeScalars.split(separator: "{", omittingEmptySubsequences: false)
        for (index, part) in parts.enumerated() {
            if index > 0 { try LibXML.require(xmlTextWriterWriteRaw(writer, "&#123;")) }
            try LibXML.require(xmlTextWriterWriteString(writer, String(part)))
        }
    }

    /// libxml2 writes characters that XML forbids without complaint, and so would make an ill-formed file.
    private static func refuseForbiddenCharacters(in text: String) throws(Diagnostic) {
        // Looking at bytes is quick, and clears most texts. In UTF-8, U+FFFE and U+FFFF both start with 0xEF.
        var text = text
        let mayHaveAny = text.withUTF8 { bytes in
            bytes.contains { $0 < UInt8(ascii: " ") || $0 == 0xEF }
        }
        guard mayHaveAny, let scalar = text.unicodeScalars.first(where: \.isForbiddenInXML) else { return }
        throw Diagnostic("\(scalar.codePoint) cannot be written in XML", hint: "remove it")
    }
}

extension Unicode.Scalar {
    /// Whether XML 1.0 has no way to write it, not even as a reference.
    package var isForbiddenInXML: Bool {
        switch self {
        case "\t", "\n", "\r": false
        case "\u{FFFE}", "\u{FFFF}": true
        default: self < " "
        }
    }
}
