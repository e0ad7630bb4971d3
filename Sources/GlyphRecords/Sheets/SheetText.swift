import GlyphPlatform
import GlyphSupport

/// Turns the bytes of a sheet into text.
enum SheetText {
    /// The first bytes of a ZIP archive, and of the older files of Microsoft Office.
    private static let workbookMarks: [[UInt8]] = [[0x50, 0x4B, 3, 4], [0xD0, 0xCF, 0x11, 0xE0]]

    private static let byteOrderMarks: [[UInt8]] = [[0xEF, 0xBB, 0xBF], [0xFE, 0xFF], [0xFF, 0xFE]]

    /// A warning if bytes that make sense as UTF-8 have been read as something else.
    static func doubt(about text: String, decodedFrom bytes: [UInt8], path: String) -> Diagnostic? {
        let mayBeUTF8 =
            !bytes.allSatisfy(Unicode.ASCII.isASCII) && String(validating: bytes, as: UTF8.self) != nil
        guard mayBeUTF8, let asUTF8 = try? String(savedText: bytes, name: path), asUTF8 != text else {
            return nil
        }
        return Diagnostic(
            "\(path.quoted) looks like UTF-8, and its accents may be garbled", hint: "name no encoding")
    }

    static func decode(_ bytes: [UInt8], path: String, encoding: String?) throws(Diagnostic) -> String {
        guard !workbookMarks.contains(where: { bytes.starts(with: $0) }) else {
            throw Diagnostic(
                "\(path.quoted) is a workbook, not a CSV file", hint: "save the sheet as 'CSV UTF-8'")
        }
        // As in a browser, a byte order mark outranks the name of an encoding.
        let otherEncoding = byteOrderMarks.contains { bytes.starts(with: $0) } ? nil : encoding
        let unicode = try otherEncoding.map { name throws(Diagnostic) in
            try utf8(bytes, from: name, path: path)
        }
        do {
            return try String(savedText: unicode ?? bytes, name: path.quoted)
        } catch {
            throw Diagnostic(
                error.message, hint: "save it as UTF-8, or name its encoding", remedy: .nameTheEncoding)
        }
    }

    private static func utf8(_ bytes: [UInt8], from encoding: String, path: String) throws(Diagnostic)
        -> [UInt8]
    {
        let converter = iconv_open("UTF-8", encoding)
        guard !encoding.isEmpty, Int(bitPattern: converter) != -1 else {
            throw Diagnostic(
                "the encoding \(encoding.quoted) is unknown",
                hint: "give one that 'iconv -l' lists, such as windows-1252 or shift_jis")
        }
        defer { iconv_close(converter) }
        var input = bytes.map(CChar.init(bitPattern:))
        var unreadCount = input.count
        // No character takes more than four bytes in UTF-8.
        var output = [CChar](repeating: 0, count: 4 * bytes.count + 4)
        var freeCount = output.count
        input.withUnsafeMutableBufferPointer { input in
            output.withUnsafeMutableBufferPointer { output in
                var source = input.baseAddress
                var target = output.baseAddress
                iconv(converter, &source, &unreadCount, &target, &freeCount)
                // Some converters hold the last letter back, in case an accent follows.
                iconv(converter, nil, nil, &target, &freeCount)
            }
        }
        guard unreadCount == 0 else {
            let line = bytes.dropLast(unreadCount).count { $0 == UInt8(ascii: "\n") } + 1
            throw Diagnostic(
                "\(path.quoted) is not \(encoding.printable), on line \(line)", hint: "name another encoding")
        }
        return output.dropLast(freeCount).map(UInt8.init(bitPattern:))
    }
}
