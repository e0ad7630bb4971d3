import TestSupport
import Testing

struct MergeTests {
    let folder: Folder

    init() throws {
        folder = try Folder()
        try folder.write("people.csv", "id,name\n1,Ada\n2,Bo\n3,Cy\n4,Di\n5,Ed\n")
    }

    @discardableResult
    func merge(
        _ text: String = "Hi {{name}}", to pattern: String = "out/{{id}}.svg", _ options: [String] = []
    ) throws -> Subprocess.Result {
        try glyphcast(["render", text, "--each", "people.csv", "-o", pattern] + options, in: folder)
    }

    /// As Python reads it.
    func index(_ path: String = "_mailings/people/out/index.csv") throws -> [[String]] {
        let script =
            #"import csv, sys; [print(*row, sep="\x1f") for row in csv.reader(open(sys.argv[1], encoding="utf-8-sig"))]"#
        let lines = try run(["python3", "-c", script, path], in: folder).output.split(separator: "\n")
        return lines.map { $0.split(separator: "\u{1F}", omittingEmptySubsequences: false).map(String.init) }
    }

    @Test(arguments: ["mp4", "webm", "webp"]) func itsOwnFilesAreKnownWithNoIndex(format: String) throws {
        try folder.write("people.csv", "id,name\n1,Ada\n")
        let options = ["--canvas", "40x20", "--fps", "2"]
        try merge(to: "out/{{id}}.\(format)", options)
        try run(["rm", "_mailings/people/out/index.csv"], in: folder)
        #expect(try merge("Bye {{name}}", to: "out/{{id}}.\(format)", options).error == "")
    }

    @Test func aTextWithNoFieldGetsAWarning() throws {
        #expect(try merge("Hi {name}").error.contains("the text has no field"))
    }

    @Test func theAltTextOfAnImageIsFilled() throws {
        try glyphcast(["render", "A", "-o", "logo.png"], in: folder)
        try folder.write("card.yaml", "version: 1\nrows: [{image: logo.png, alt: 'For {{name}}'}, {text: x}]")
        try merge("Hi", ["--template", "card.yaml"])
        #expect(try index()[1][5] == "For Ada, Hi")
    }

    @Test(arguments: ["svg", "gif"]) func eachRowGetsTheFileThatASingleRunGives(format: String) throws {
        let options = ["--canvas", "90x30"] + (format == "gif" ? ["--fps", "4"] : [])
        #expect(
            try merge(to: "out/{{id}}.\(format)", options + ["--base-url", "https://example.com/a"]).error
                == "")
        let single = try glyphcast(["render", "Hi Bo", "--format", format] + options).bytes
        #expect(try folder.bytes("out/2.\(format)") == single)
        let rows = try index()
        #expect(rows.count == 6)
        #expect(rows[0] == ["file", "url", "width", "height", "bytes", "alt", "row", "id"])
        #expect(
            rows[2] == [
                "2.\(format)", "https://example.com/a/2.\(format)", "90", "30", "\(single.count)", "Hi Bo",
                "3", "2",
            ])
    }

    @Test(arguments: [#"<b>a</b> &amp; b"#, #"a\nb"#, "{{id}}", "--size", "a|b"]) func aCellIsPlainText(
        cell: String
    ) throws {
        try folder.write("people.csv", "id,name\n1,\(cell)\n")
        try merge("<i>Hi</i> {{name}}", ["--markup"])
        #expect(try index()[1][5] == "Hi " + cell)
    }

    @Test func noCellLeadsOutOfTheFolder() throws {
        let ids = ["../up", "/root", "..", #"a\..\b"#, ".hidden", "~", "c/../../d"]
        try folder.write("people.csv", "id,name\n" + ids.map { "\($0),Ada\n" }.joined())
        #expect(try merge(to: "out/{{id}}/a.svg").status == 0)
        let made = try folder.files().filter { $0.hasSuffix(".svg") }
        #expect(made.count == ids.count)
        #expect(made.allSatisfy { $0.wholeMatch(of: /out\/[^.\/][^\/]*\/a\.svg/) != nil })
    }

    @Test func theIndexHoldsNoFormula() throws {
        try folder.write("people.csv", "id,name\n=1,=1+1\n+2,@SUM(A1)\n-3,a;=B1\n")
        try merge("{{name}}")
        let rows = try index().dropFirst()
        #expect(rows.map { $0[5] } == ["'=1+1", "'@SUM(A1)", "a;'=B1"])
        #expect(rows.allSatisfy { $0[0].hasPrefix("./") && folder.has("out/" + $0[0]) })
    }

    @Test func faultyRowsAreReportedByNumberBeforeAnythingIsReplaced() throws {
        try merge()
        try folder.write("people.csv", "id,name\n1,Al\n1,Bo\n3,\n4,\u{10FFFD}\n5,Eve\n")
        let before = try folder.snapshot()
        let refused = try merge()
        #expect(refused.status == 1)
        for report in [
            "row 3 of 'people.csv' has the same file name as row 2", "row 4 of 'people.csv' has no 'name'",
            "row 5 of 'people.csv': no font has", "--keep-going",
        ] {
            #expect(refused.error.contains(report))
        }
        #expect(try folder.snapshot() == before)

        #expect(try merge("Hi {{name}}", ["--keep-going"]).status == 1)
        #expect(try index().map { $0[5] } == ["alt", "Hi Al", "Hi Eve"])
        #expect(try folder.bytes("out/4.svg") == before["out/4.svg"])
    }

    @Test(arguments: ["out/2.svg", "_mailings/people/out/index.csv"]) func aFileOfTheUsersIsKept(name: String)
        throws
    {
        try folder.write(name, "mine")
        #expect(try merge().error.contains("'\(name)' would be replaced"))
        #expect(try folder.files() == [name, "people.csv"])
        #expect(try folder.text(name) == "mine")
    }

    @Test func aLegacyEncodingGetsAMessageThatNamesTheFlag() throws {
        try folder.write("people.csv", Array("id,name\n1,Ren".utf8) + [0xE9])
        #expect(try merge().error.contains("--encoding"))
        try merge("{{name}}", ["--encoding", "windows-1252"])
        #expect(try index()[1][5] == "René")
    }

    @Test func anOutputWithNoFieldIsAMistakeOfUsage() throws {
        let result = try merge(to: "all.svg")
        #expect(result.status == 2)
        #expect(result.error.contains("a file name of its own"))
    }

    @Test func eachReaderGetsAnEmailKitWithTheirOwnLink() throws {
        try folder.write("people.json", #"[{"id": 7, "name": "<Ada>", "code": "a b&c"}]"#)
        let result = try folder.shell(
            "glyphcast email 'Hi {{name}}' --each people.json -o kit --name '{{id}}' --scale 0.5 "
                + "--base-url https://example.com/m --link 'https://example.com/?c={{code}}'")
        #expect(result.error == "")
        #expect(try folder.files(in: "kit") == ["7.gif", "7.png"])
        #expect(
            try folder.files(in: "_mailings/people/kit") == ["7.eml", "7.html", "index.csv", "mailing.lock"])
        let snippet = try folder.text("_mailings/people/kit/7.html")
        #expect(snippet.contains(#"href="https://example.com/?c=a%20b%26c""#))
        #expect(snippet.contains(#"src="https://example.com/m/7.gif" alt="Hi &lt;Ada&gt;""#))
    }

    @Test func aSiteFollowsItsSheet() throws {
        try folder.write(
            "glyphcast.yaml", "version: 1\nheadings:\n  hi: {each: people.csv, text: 'Hi {{name}}'}\n")
        let indexPath = "_mailings/headings/hi/index.csv"
        #expect(try glyphcast(["build"], in: folder).status == 0)
        let pictureOfBo = try "headings/" + index(indexPath)[2][0]
        #expect(try folder.bytes(pictureOfBo) == glyphcast(["render", "Hi Bo"]).bytes)

        try folder.write("people.csv", "id,name\n1,Al\n2,\n")
        let before = try folder.snapshot()
        #expect(try glyphcast(["build"], in: folder).error.contains("row 3 of 'people.csv' has no 'name'"))
        #expect(try folder.snapshot() == before)

        #expect(try glyphcast(["build", "--keep-going"], in: folder).status == 1)
        #expect(try folder.bytes(pictureOfBo) == before[pictureOfBo])
        #expect(try index(indexPath).map { $0[5] } == ["alt", "Hi Al"])
    }
}
