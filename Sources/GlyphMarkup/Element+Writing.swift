import CGlyphXML
import GlyphSupport

extension Element {
    /// The tree as UTF-8 XML, with no declaration and no white space but a final line end.
    package func xml() throws(Diagnostic) -> String {
        try LibXML.use { () throws(Diagnostic) in try serialized(isHTML: false) }
    }

    /// The tree as ``xml()`` writes it, but with an end tag wherever HTML needs one.
    package func html() throws(Diagnostic) -> String {
        try LibXML.use { () throws(Diagnostic) in try serialized(isHTML: true) }
    }

    /// The elements of HTML that Glyphcast writes, and that have no end tag.
    private static let voidElements = ["br", "input"]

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
