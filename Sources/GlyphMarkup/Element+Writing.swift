import CGlyphXML
import GlyphSupport

extension Element {
    /// The tree as UTF-8 XML, with no declaration and no white space but a final line end.
    package func xml() throws(Diagnostic) -> String { try LibXML.use(serialized) }

    private func serialized() throws(Diagnostic) -> String {
        guard let buffer = xmlBufferCreate() else { throw LibXML.outOfMemory }
        defer { xmlBufferFree(buffer) }
        xmlBufferSetAllocationScheme(buffer, XML_BUFFER_ALLOC_DOUBLEIT)
        guard let writer = xmlNewTextWriterMemory(buffer, 0) else { throw LibXML.outOfMemory }
        defer { xmlFreeTextWriter(writer) }
        try write(to: writer)
        guard xmlTextWriterWriteRaw(writer, "\n") >= 0, xmlTextWriterFlush(writer) >= 0 else {
            throw LibXML.outOfMemory
        }
        let bytes = UnsafeBufferPointer(start: xmlBufferContent(buffer), count: Int(xmlBufferLength(buffer)))
        return String(decoding: bytes, as: UTF8.self)
    }

    private func write(to writer: xmlTextWriterPtr) throws(Diagnostic) {
        func require(_ status: Int32) throws(Diagnostic) {
            guard status >= 0 else { throw LibXML.outOfMemory }
        }
        // Outside CSS, braces become references, so that no template engine reads a user's text as its own.
        func write(text: String) throws(Diagnostic) {
            let text = try Self.checked(text)
            guard name != "style", text.utf8.contains(UInt8(ascii: "{")) else {
                return try require(xmlTextWriterWriteString(writer, text))
            }
            for (index, part) in text.unicodeScalars.split(separator: "{", omittingEmptySubsequences: false)
                .enumerated()
            {
                if index > 0 { try require(xmlTextWriterWriteRaw(writer, "&#123;")) }
                try require(xmlTextWriterWriteString(writer, String(part)))
            }
        }
        try require(xmlTextWriterStartElement(writer, name))
        for (name, value) in attributes {
            try require(xmlTextWriterStartAttribute(writer, name))
            try write(text: value)
            try require(xmlTextWriterEndAttribute(writer))
        }
        if let text { try write(text: text) }
        for child in children { try child.write(to: writer) }
        try require(xmlTextWriterEndElement(writer))
    }

    /// libxml2 writes characters that XML forbids without complaint, and so would make an ill-formed file.
    private static func checked(_ text: String) throws(Diagnostic) -> String {
        var text = text
        guard text.withUTF8({ $0.contains { $0 < 0x20 || $0 == 0xEF } }) else { return text }
        for scalar in text.unicodeScalars {
            let isForbidden =
                scalar.value < 0x20 ? !"\t\n\r".unicodeScalars.contains(scalar) : scalar.value | 1 == 0xFFFF
            if isForbidden {
                throw Diagnostic("\(scalar.codePoint) cannot be written in XML", hint: "remove it")
            }
        }
        return text
    }
}
