import GlyphRecords
import TestSupport
import Testing

struct SheetTests {
    static let people = [["1", "Ada"], ["2", "Lee, Bo; \"Jr\""], ["3", "Renée\nof Ys"]]

    func sheet(_ bytes: [UInt8], path: String = "people.csv", encoding: String? = nil) throws -> Sheet {
        try Sheet(bytes, path: path, encoding: encoding, fields: Record.Field.all(in: "{{id}} {{name}}"))
    }

    func cells(of sheet: Sheet) throws -> [[String]] {
        try sheet.rows.map(sheet.record).map { [$0["id"] ?? "", $0["name"] ?? ""] }
    }

    /// As RFC 4180 says.
    static func text(of rows: [[String]], delimiter: String = ",", lineEnd: String = "\n") -> String {
        func quoted(_ cell: String) -> String {
            guard cell.contains(where: (delimiter + "\"\n").contains) else { return cell }
            return "\"" + cell.replacing("\"", with: "\"\"").replacing("\n", with: lineEnd) + "\""
        }
        return rows.map { $0.map(quoted).joined(separator: delimiter) + lineEnd }.joined()
    }

    @Test(arguments: [",", ";", "\t"], ["\n", "\r\n", "\r"])
    func aSheetAsPeopleSaveItReadsLikeACleanOne(delimiter: String, lineEnd: String) throws {
        let tops = [
            [["id", "name"]], [[" ID ", "Name "]],
            [["Our readers, by name", ""], ["", ""], ["id", "name"]],
            [[], ["Exported today"], ["id", "name", "", ""], []],
        ]
        for top in tops {
            let rows = top + Self.people.flatMap { [$0, ["", ""]] }
            let text = Self.text(of: rows, delimiter: delimiter, lineEnd: lineEnd)
            let wide = ("\u{FEFF}" + text).utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] }
            for bytes in [Array(text.utf8), Array(("\u{FEFF}" + text).utf8), wide] {
                #expect(try cells(of: sheet(bytes)) == Self.people, "\(text.debugDescription)")
            }
        }
    }

    @Test(arguments: 0..<60) func anyCellsComeBackAsTheyWereWritten(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        func cell() -> String {
            let pieces = (0..<random.integer(0...5)).map { _ in
                random.pick([",", ";", "\t", "|", "\"", "\n", "é", "a b"])
            }
            return "<" + pieces.joined() + ">"
        }
        let rows = (0..<random.integer(1...6)).map { _ in [cell(), cell()] }
        let text = Self.text(of: [["id", "name"]] + rows, delimiter: random.pick([",", ";", "\t"]))
        #expect(try cells(of: sheet(Array(text.utf8))) == rows)
    }

    @Test func rowsHaveTheNumbersThatASpreadsheetShows() throws {
        let text = "Title\n\nid,name\n1,\"two\nlines\"\n,\n2,b\n"
        #expect(try sheet(Array(text.utf8)).rows.map(\.number) == [4, 6])
    }

    @Test func aQuoteWithinACellIsText() throws {
        #expect(
            try cells(of: sheet(Array("id,name\n1,5\" nail\n2,b\n".utf8))) == [
                ["1", "5\" nail"], ["2", "b"],
            ])
    }

    @Test func aStrayQuoteDoesNotSpoilASoundCellOfSeveralLines() throws {
        let text = "id,name\n1,5\" nail\n2,\"said \"\"hi\"\"\nand left\"\n"
        #expect(
            try cells(of: sheet(Array(text.utf8))) == [["1", "5\" nail"], ["2", "said \"hi\"\nand left"]])
    }

    @Test func unicodeIsNotGarbledInSilence() throws {
        let text = "id,name\n1,Renée\n"
        let marked = try sheet(Array(("\u{FEFF}" + text).utf8), encoding: "windows-1252")
        #expect(try cells(of: marked) == [["1", "Renée"]])
        #expect(complaint { try sheet(Array(text.utf8), encoding: "windows-1252") }.contains("is UTF-8"))
    }

    @Test func textThatIsNotUnicodeNeedsItsEncoding() throws {
        let bytes = Array("id,name\n1,Ren".utf8) + [0xE9, 0x65, 0x20, 0x80]
        #expect(complaint { try sheet(bytes) }.contains("is not UTF-8 or UTF-16, on line 2"))
        #expect(try cells(of: sheet(bytes, encoding: "windows-1252")) == [["1", "Renée €"]])
        #expect(complaint { try sheet(bytes, encoding: "klingon") }.contains("'klingon' is unknown"))
        #expect(complaint { try sheet(bytes, encoding: "euc-kr") }.contains("is not euc-kr, on line 2"))
    }

    @Test(arguments: [
        #"[{"id": 12345678901234567890, "Name": "Ada"}, {}, {"name": ["a", "b"], "id": true}]"#,
        #"{"count": 2, "errors": [], "rows": [{"id": "12345678901234567890", "name": "Ada"}, {"id": "true", "name": "a, b"}]}"#,
    ]) func jsonIsAListOfObjects(text: String) throws {
        let rows = try cells(of: sheet(Array(text.utf8), path: "people.json"))
        #expect(rows == [["12345678901234567890", "Ada"], ["true", "a, b"]])
    }

    @Test(arguments: [
        ("", "is empty"), ("id,nmae\n1,a\n", "has no column 'name'"),
        ("id,name,Name\n1,a,b\n", "2 columns called"),
        ("id,name\n1,\"a\n2,b\n", "row 2 of 'people.csv' opens a quote"),
        ("id,name\n1,Lee, Bo\n", "more cells"), ("id,name,\n1,Lee, Bo\n", "more cells"),
        ("[{\"id\": 1},\n{\"id\": 2},\n{\"id\" 3}]", "line 3"),
        ("PK\u{3}\u{4}", "is a workbook"), (#"[{"id": 1,"#, "not valid JSON"),
        (#"{"id": 1}"#, "has no column 'name'"),
    ]) func aFaultIsNamed(text: String, cause: String) {
        #expect(complaint { try cells(of: sheet(Array(text.utf8))) }.contains(cause))
    }

    @Test(arguments: [
        ("id,name\n1,\"Big\" Al\n2,\"b\"\n", [["1", "\"Big\" Al"], ["2", "b"]]),
        ("sep=~\nid~name\n1~Lee, Bo\n", [["1", "Lee, Bo"]]),
        ("id,name\n=\"00123\",\u{200B}\n", [["00123", ""]]),
        ("{\"id\": 1, \"name\": \"a\"}\n{\"id\": 2, \"name\": \"b\"}\n", [["1", "a"], ["2", "b"]]),
        (#"[{"id": 19.90, "name": "a", "unused": 1e200}]"#, [["19.90", "a"]]),
    ])
    func aCellReadsAsItWasMeant(text: String, expected: [[String]]) throws {
        #expect(try cells(of: sheet(Array(text.utf8))) == expected)
    }

    /// From the indexes of the WHATWG Encoding Standard.
    @Test(
        arguments: [("latin1", [0x80, 0x93], "€“"), ("shift_jis", [0x87, 0x40, 0xFB, 0xFC], "①髙")]
            as [(String, [UInt8], String)])
    func anEncodingsNameMeansWhatItDoesInABrowser(name: String, bytes: [UInt8], text: String) throws {
        #expect(try cells(of: sheet(Array("id,name\n1,".utf8) + bytes, encoding: name)) == [["1", text]])
    }

    @Test(arguments: [#"{"id": 1}"#, #"{"id": 1, "tags": ["a"]}"#]) func aLoneObjectInAJSONFileIsNoSheet(
        text: String
    ) {
        #expect(complaint { try sheet(Array(text.utf8), path: "people.json") }.contains("not a list of rows"))
    }
}
