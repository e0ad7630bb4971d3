import CGlyphXML
import GlyphSupport

/// Brings a document to UTF-8 before it is parsed, so that offsets mean the same to the parser and to us.
enum Transcoder {
    private static let utf8Mark: [UInt8] = [0xEF, 0xBB, 0xBF]
    private static let utf16Marks: [[UInt8]] = [[0xFF, 0xFE], [0xFE, 0xFF]]
    /// In bytes.
    private static let longestDeclaration = 200

    static func utf8(from bytes: [UInt8]) throws(Diagnostic) -> [UInt8] {
        if bytes.starts(with: utf8Mark) { return Array(bytes.dropFirst(utf8Mark.count)) }
        let isWide = bytes.prefix(2).contains(0) || utf16Marks.contains { bytes.starts(with: $0) }
        if isWide { return Array(try String(savedText: bytes, name: "the file").utf8) }
        // These bytes are not UTF-16, whatever the declaration says, and browsers then read them as UTF-8.
        guard let label = declaredEncoding(of: bytes), !label.hasPrefix("utf") else { return bytes }
        if bytes.allSatisfy(Unicode.ASCII.isASCII) { return bytes }
        // Browsers read Latin-1 and ASCII as Windows-1252.
        let encoding = ["iso-8859-1", "latin1", "us-ascii"].contains(label) ? "windows-1252" : label
        return try LibXML.use { () throws(Diagnostic) in try convert(bytes, from: encoding) }
    }

    private static func declaredEncoding(of bytes: [UInt8]) -> String? {
        guard bytes.starts(with: "<?xml".utf8) else { return nil }
        let declaration = bytes.prefix(longestDeclaration).prefix { $0 != UInt8(ascii: ">") }
        let parts = declaration.split { byte in byte.isXMLSpace || byte.isQuote || byte == UInt8(ascii: "=") }
        let words = parts.map { String(decoding: $0, as: UTF8.self).lowercased() }
        return words.drop { $0 != "encoding" }.dropFirst().first
    }

    private static func convert(_ bytes: [UInt8], from label: String) throws(Diagnostic) -> [UInt8] {
        guard let handler = xmlFindCharEncodingHandler(label) else {
            throw Diagnostic("the encoding \(label.quoted) is unknown")
        }
        let input = xmlBufferCreate()
        // No character takes more than four bytes in UTF-8.
        let output = xmlBufferCreateSize(bytes.count * 4 + 16)
        defer {
            xmlCharEncCloseFunc(handler)
            xmlBufferFree(input)
            xmlBufferFree(output)
        }
        guard output != nil, xmlBufferAdd(input, bytes, Int32(bytes.count)) == 0 else {
            throw LibXML.outOfMemory
        }
        while xmlBufferLength(input) > 0 {
            let before = xmlBufferLength(input)
            xmlCharEncInFunc(handler, output, input)
            guard xmlBufferLength(input) < before else {
                throw Diagnostic("the file is not in its declared encoding, \(label.quoted)")
            }
        }
        return Array(
            UnsafeBufferPointer(start: xmlBufferContent(output), count: Int(xmlBufferLength(output))))
    }
}
