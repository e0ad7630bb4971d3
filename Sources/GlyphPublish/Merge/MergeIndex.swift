import GlyphRecords
import GlyphSupport

/// `index.csv`, which lists what was made of each row of a sheet, for a mail service to import.
enum MergeIndex {
    struct Entry: Sendable {
        /// As seen from the index's folder.
        let file: String
        let url: String
        /// In CSS px.
        let width, height: Int
        let byteCount: Int
        let alt: String
    }

    static let fileName = "index.csv"
    private static let header = "file,url,width,height,bytes,alt\r\n"
    /// Without it, Excel takes UTF-8 for a legacy encoding.
    private static let byteOrderMark = Array("\u{FEFF}".utf8)
    /// A spreadsheet takes a cell that starts with one of these for a formula.
    private static let formulaStarts = "=+-@＝＋－＠".unicodeScalars

    static func bytes(listing entries: [Entry]) -> [UInt8] {
        var bytes = Array(header.utf8)
        for entry in entries {
            let numbers = [entry.width, entry.height, entry.byteCount].map(String.init)
            let cells =
                [cell(ofPath: entry.file), cell(ofPath: entry.url)] + numbers + [cell(ofText: entry.alt)]
            bytes += (cells.joined(separator: ",") + "\r\n").utf8
        }
        return bytes.allSatisfy(Unicode.ASCII.isASCII) ? bytes : byteOrderMark + bytes
    }

    static func isOurs(_ bytes: [UInt8]) -> Bool {
        bytes.starts(with: header.utf8) || bytes.starts(with: byteOrderMark + header.utf8)
    }

    /// The size in bytes of each file that an index lists.
    static func byteCounts(in bytes: [UInt8]) -> [String: Int] {
        guard isOurs(bytes),
            let sheet = try? Sheet(bytes, path: fileName, fields: [], optionalNames: ["file", "bytes"])
        else { return [:] }
        var counts: [String: Int] = [:]
        for row in sheet.rows {
            guard let record = try? sheet.record(of: row), let file = record["file"] else { continue }
            counts[String(file.trimmingPrefix("./"))] = record["bytes"].flatMap { Int($0) }
        }
        return counts
    }

    private static func startsFormula(_ text: some StringProtocol) -> Bool {
        text.unicodeScalars.first { !$0.properties.isWhitespace && $0 != "\"" }.map(formulaStarts.contains)
            ?? false
    }

    private static func cell(ofPath path: String) -> String {
        cell(ofText: startsFormula(path) ? "./" + path : path)
    }

    /// Where spreadsheets part cells by semicolons, one starts after each of those too.
    private static func cell(ofText text: String) -> String {
        let pieces = text.unicodeScalars.split(separator: ";", omittingEmptySubsequences: false).map {
            String($0)
        }
        let inert = pieces.map { startsFormula($0) ? "'" + $0 : $0 }.joined(separator: ";")
        guard inert.utf8.contains(where: ",;\"\t\r\n".utf8.contains) else { return inert }
        return "\"" + inert.unicodeScalars.map { $0 == "\"" ? "\"\"" : String($0) }.joined() + "\""
    }
}
