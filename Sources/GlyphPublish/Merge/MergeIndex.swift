/// `index.csv`, which lists what was made of each row of a sheet, for a mail service to import.
enum MergeIndex {
    static let fileName = "index.csv"
    private static let header = "file,url,width,height,bytes,alt,row,id\r\n"
    /// Without it, Excel takes UTF-8 for a legacy encoding.
    private static let byteOrderMark = Array("\u{FEFF}".utf8)
    /// A spreadsheet takes a cell that starts with one of these for a formula.
    private static let formulaStarts = "=+-@＝＋－＠".unicodeScalars

    static func bytes(listing entries: [Mailing.Listing]) -> [UInt8] {
        var bytes = Array(header.utf8)
        for entry in entries {
            let made = entry.made.row
            let numbers = [made.width, made.height, made.byteCount].map(String.init)
            let texts = [made.alt, String(entry.number), entry.id].map(cell(ofText:))
            let cells = [cell(ofPath: made.files[0]), cell(ofPath: entry.url)] + numbers + texts
            bytes += (cells.joined(separator: ",") + "\r\n").utf8
        }
        return bytes.allSatisfy(Unicode.ASCII.isASCII) ? bytes : byteOrderMark + bytes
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
