import CGlyphXML
import GlyphSupport

/// How a document's text is stored as bytes.
///
/// It is brought to UTF-8 before it is parsed, so that offsets mean the same to the parser and to us.
package enum SavedForm: Equatable, Sendable {
    case utf8(hasMark: Bool)
    case utf16(isBigEndian: Bool, hasMark: Bool)
    /// With the name that the XML declaration gives it, and that of the converter which reads it as a browser would.
    case legacy(label: String, converter: String)

    private static let mark = "\u{FEFF}"
    /// In bytes.
    private static let longestDeclaration = 200

    init(of bytes: [UInt8]) {
        let hasWideMark = bytes.starts(with: [0xFF, 0xFE]) || bytes.starts(with: [0xFE, 0xFF])
        if hasWideMark || bytes.prefix(2).contains(0) {
            self = .utf16(isBigEndian: bytes[0] == 0xFE || bytes[0] == 0, hasMark: hasWideMark)
        } else if let label = Self.declaredEncoding(of: bytes), !label.hasPrefix("utf"), !Self.isUTF8(bytes) {
            // Chromium reads an image as UTF-8 whatever it declares, so the declaration counts only if that fails.
            self.init(label: label, reading: bytes)
        } else {
            self = .utf8(hasMark: bytes.starts(with: Self.mark.utf8))
        }
    }

    /// The older encoding that a document says it is in.
    package init(label: String, reading bytes: [UInt8]) {
        self = .legacy(label: label, converter: Self.converter(for: label, reading: bytes))
    }

    package var isUTF8: Bool {
        if case .utf8 = self { true } else { false }
    }

    /// The text as UTF-8 with no byte order mark.
    package func decode(_ bytes: [UInt8]) throws(Diagnostic) -> [UInt8] {
        switch self {
        case .utf8(let hasMark): hasMark ? Array(bytes.dropFirst(Self.mark.utf8.count)) : bytes
        case .utf16: Array(try String(exactlyAsSaved: bytes, name: "the file").utf8)
        case .legacy(_, let converter): try Self.convert(bytes, label: converter, by: xmlCharEncInFunc)
        }
    }

    /// The reverse of decoding.
    package func encode(_ source: [UInt8]) throws(Diagnostic) -> [UInt8] {
        switch self {
        case .utf8(let hasMark):
            return hasMark ? Array(Self.mark.utf8) + source : source
        case .utf16(let isBigEndian, let hasMark):
            let text = (hasMark ? Self.mark : "") + String(decoding: source, as: UTF8.self)
            return text.utf16.flatMap { unit in
                withUnsafeBytes(of: isBigEndian ? unit.bigEndian : unit.littleEndian, Array.init)
            }
        case .legacy(_, let converter):
            return try Self.convert(source, label: converter, by: xmlCharEncOutFunc)
        }
    }

    /// Browsers read Latin-1 and ASCII as Windows-1252. They also take five bytes that its converter refuses.
    private static func converter(for label: String, reading bytes: [UInt8]) -> String {
        guard ["iso-8859-1", "latin1", "us-ascii", "windows-1252"].contains(label) else { return label }
        let unassigned: [UInt8] = [0x81, 0x8D, 0x8F, 0x90, 0x9D]
        return bytes.contains(where: unassigned.contains) ? "iso-8859-1" : "windows-1252"
    }

    private static func isUTF8(_ bytes: [UInt8]) -> Bool {
        String(decoding: bytes, as: UTF8.self).utf8.elementsEqual(bytes)
    }

    private static func declaredEncoding(of bytes: [UInt8]) -> String? {
        guard bytes.starts(with: "<?xml".utf8) else { return nil }
        let declaration = bytes.prefix(longestDeclaration).prefix { $0 != UInt8(ascii: ">") }
        let parts = declaration.split { byte in byte.isXMLSpace || byte.isQuote || byte == UInt8(ascii: "=") }
        let words = parts.map { String(decoding: $0, as: UTF8.self).lowercased() }
        return words.drop { $0 != "encoding" }.dropFirst().first
    }

    private static func convert(
        _ bytes: [UInt8], label: String,
        by step: (xmlCharEncodingHandlerPtr?, xmlBufferPtr?, xmlBufferPtr?) -> Int32
    ) throws(Diagnostic) -> [UInt8] {
        try LibXML.use { () throws(Diagnostic) in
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
                _ = step(handler, output, input)
                guard xmlBufferLength(input) < before else {
                    throw Diagnostic("the file is not in its declared encoding, \(label.quoted)")
                }
            }
            return Array(
                UnsafeBufferPointer(start: xmlBufferContent(output), count: Int(xmlBufferLength(output))))
        }
    }
}
