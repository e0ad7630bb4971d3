import CGlyphXML
import GlyphSupport

/// Brings a document to UTF-8 before it is parsed, so that offsets mean the same to the parser and to us.
enum Transcoder {
    static func utf8(from bytes: [UInt8]) throws(Diagnostic) -> [UInt8] {
        if bytes.starts(with: [0xEF, 0xBB, 0xBF]) { return Array(bytes.dropFirst(3)) }
        if bytes.prefix(2).contains(0) || bytes.starts(with: [0xFF, 0xFE])
            || bytes.starts(with: [0xFE, 0xFF])
        {
            return Array(try String(savedText: bytes, name: "the file").utf8)
        }
        // A file that calls itself UTF-16 and has got this far is not, and browsers go by the bytes.
        guard let label = declaredEncoding(of: bytes), !label.hasPrefix("utf"),
            bytes.contains(where: { $0 > 0x7F })
        else {
            return bytes
        }
        // Browsers read Latin-1 and ASCII as Windows-1252.
        let encoding = ["iso-8859-1", "latin1", "us-ascii"].contains(label) ? "windows-1252" : label
        return try LibXML.use { () throws(Diagnostic) in try convert(bytes, from: encoding) }
    }

    private static func declaredEncoding(of bytes: [UInt8]) -> String? {
        guard bytes.starts(with: "<?xml".utf8) else { return nil }
        let parts = bytes.prefix(200).prefix { $0 != UInt8(ascii: ">") }
            .split { $0 <= 0x20 || "\"'=".utf8.contains($0) }.map {
                String(decoding: $0, as: UTF8.self).lowercased()
            }
        return parts.drop { $0 != "encoding" }.dropFirst().first
    }

    private static func convert(_ bytes: [UInt8], from label: String) throws(Diagnostic) -> [UInt8] {
        guard let handler = xmlFindCharEncodingHandler(label) else {
            throw Diagnostic("the encoding \(label.quoted) is unknown")
        }
        let (input, output) = (xmlBufferCreate(), xmlBufferCreateSize(bytes.count * 4 + 16))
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
