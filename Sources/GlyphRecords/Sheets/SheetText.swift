import GlyphPlatform
import GlyphSupport

/// Turns the bytes of a sheet into text.
enum SheetText {
    /// The first bytes of a ZIP archive, and of the older files of Microsoft Office.
    private static let workbookMarks: [[UInt8]] = [[0x50, 0x4B, 3, 4], [0xD0, 0xCF, 0x11, 0xE0]]

    private static let byteOrderMarks: [[UInt8]] = [[0xEF, 0xBB, 0xBF], [0xFE, 0xFF], [0xFF, 0xFE]]

    /// What the Encoding Standard, and so a browser, means by a name, where iconv means less or nothing by it.
    /// Windows saves the wider encoding under the name of the narrower.
    private static let browserNames = [
        "CP1252": "ascii us-ascii latin1 l1 iso-8859-1 iso8859-1 iso88591 iso_8859-1 cp819 ibm819 x-cp1252",
        "CP1254": "latin5 l5 iso-8859-9 iso8859-9 iso88599 iso_8859-9 x-cp1254",
        "CP874": "tis-620 iso-8859-11 iso8859-11 iso885911 dos-874 windows-874",
        "CP932": "shift_jis shift-jis sjis x-sjis ms_kanji ms932 csshiftjis windows-31j",
        "CP949": "euc-kr korean ks_c_5601-1987 ks_c_5601-1989 ksc5601 ksc_5601 cseuckr windows-949",
        "GB18030": "gb2312 gb_2312 gb_2312-80 gbk x-gbk chinese csgb2312",
        "CP950": "cn-big5 csbig5 x-x-big5", "CP1250": "x-cp1250", "CP1251": "x-cp1251",
        "MACINTOSH": "x-mac-roman", "MACCYRILLIC": "x-mac-cyrillic",
        "ISO-8859-8": "iso-8859-8-i logical visual",
        "UTF-16LE": "utf-16 unicode ucs-2",
    ]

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
        if let unicode, unicode != bytes, isSurelyUTF8(bytes) {
            throw Diagnostic(
                "\(path.quoted) is UTF-8, and another encoding would garble its letters",
                hint: "name no encoding")
        }
        do {
            return try String(savedText: unicode ?? bytes, name: path.quoted)
        } catch {
            throw Diagnostic(
                error.message, hint: "save it as UTF-8, or name its encoding", remedy: .nameTheEncoding)
        }
    }

    /// In another encoding, bytes beyond ASCII hardly ever fall into UTF-8's pattern throughout.
    private static func isSurelyUTF8(_ bytes: [UInt8]) -> Bool {
        !bytes.allSatisfy(Unicode.ASCII.isASCII) && String(validating: bytes, as: UTF8.self) != nil
    }

    private static func utf8(_ bytes: [UInt8], from encoding: String, path: String) throws(Diagnostic)
        -> [UInt8]
    {
        let label = encoding.trimmed.lowercased()
        let name = browserNames.first { $0.value.split(separator: " ").contains(label[...]) }?.key ?? label
        let converter = iconv_open("UTF-8", name)
        guard !name.isEmpty, Int(bitPattern: converter) != -1 else {
            throw Diagnostic(
                "the encoding \(encoding.quoted) is unknown",
                hint: "give a name that a browser knows, such as windows-1252 or shift_jis")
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
