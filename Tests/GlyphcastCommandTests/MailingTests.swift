import TestSupport
import Testing

/// What is uploaded of a mailing holds nothing private, and pictures that were sent stay as they are.
struct MailingTests {
    static let secrets = ["Ada", "Bo Lee", "TOKEN"]

    let folder: Folder

    init() throws {
        folder = try Folder()
        try folder.write("people.csv", "id,name,code\n1,Ada,TOKEN7\n2,Bo Lee,TOKEN8\n")
    }

    @discardableResult
    func build(_ keys: String, flags: String = "") throws -> Subprocess.Result {
        try folder.write(
            "glyphcast.yaml",
            """
            version: 1
            output: out
            data: _data/h.json
            defaults: {effect: none, size: 9, base-url: 'https://example.com/m'}
            headings:
              plain: Welcome
              w: {each: people.csv, text: "Hi {{name}}", \(keys)}
            """)
        return try folder.shell("glyphcast build " + flags)
    }

    func merge(_ arguments: String) throws -> Subprocess.Result {
        try folder.shell("glyphcast render 'Hi {{name}}' -e none --size 9 " + arguments)
    }

    func secrets(in place: String) throws -> [String] {
        try folder.files(in: place).flatMap { name in
            let content = try name + folder.text(place + "/" + name)
            return Self.secrets.filter(content.contains)
        }
    }

    @Test func aSitesServedFolderHoldsOnlyPicturesOfItsReaders() throws {
        #expect(try build("kit: email, link: 'https://example.com/?t={{code}}'").status == 0)
        let ofReaders = try folder.files(in: "out").filter { !["headings.json", "plain.svg"].contains($0) }
        #expect(ofReaders.count == 4)
        #expect(ofReaders.allSatisfy { $0.wholeMatch(of: /w--[a-z2-7]{20}\.(gif|png)/) != nil })
        #expect(try secrets(in: "out") + secrets(in: "_data") == [])
        #expect(try Set(secrets(in: "_mailings")) == Set(Self.secrets))
    }

    @Test func anEmailMergeWithNoPatternHasNamesThatCannotBeGuessed() throws {
        func names() throws -> [String] {
            try folder.shell("glyphcast email 'Hi {{name}}' -e none --size 9 --each people.csv -o out")
            return try folder.files(in: "out")
        }
        let first = try names()
        #expect(first.count == 4 && first.allSatisfy { $0.wholeMatch(of: /[a-z2-7]{20}\.(gif|png)/) != nil })
        #expect(try names() == first)
        try folder.shell("rm -r out _mailings")
        #expect(try Set(names()).isDisjoint(with: first), "the names come from a random key")
    }

    @Test func aColumnCalledHashKeepsItsMeaning() throws {
        try folder.write("people.csv", "hash,name\nabc,Ada\n")
        #expect(try merge("--each people.csv -o 'out/{{hash}}.png'").status == 0)
        #expect(try folder.files(in: "out") == ["abc.png"])
    }

    @Test func aPublicSheetIsListedUnderPlainNames() throws {
        #expect(try build("public: true").status == 0)
        #expect(try folder.files(in: "out") == ["headings.json", "plain.svg", "w--1.svg", "w--2.svg"])
    }

    @Test func thePrivateFolderCannotLieAmongThePictures() throws {
        let result = try merge("--each people.csv -o 'out/{{hash}}.png' --private out/secret")
        #expect(result.status != 0 && result.error.contains("among the pictures") && !folder.has("out"))
    }

    @Test func aSecondSheetCannotReplaceWhatWasSent() throws {
        try folder.write("autumn.csv", "id,name\n1,Cy\n")
        #expect(try merge("--each people.csv -o 'out/{{id}}.png'").status == 0)
        let before = try folder.snapshot()
        #expect(try merge("--each autumn.csv -o 'out/{{id}}.png'").error.contains("'out/1.png'"))
        #expect(try folder.snapshot() == before)

        try folder.write("people.csv", "id,name\n1,Adele\n")
        #expect(try merge("--each people.csv -o 'out/{{id}}.png'").status == 0)
        #expect(try folder.bytes("out/1.png") != before["out/1.png"])
        #expect(try folder.bytes("out/2.png") == before["out/2.png"])
    }

    @Test func aUsersPictureIsNeverTakenForOurs() throws {
        try folder.shell("mkdir out; glyphcast render Mine | rsvg-convert >out/1.png")
        let before = try folder.snapshot()
        #expect(try merge("--each people.csv -o 'out/{{id}}.png'").status == 1)
        #expect(try folder.snapshot() == before)
    }

    @Test(arguments: ["index.csv", "1.eml", "1.html"]) func anEditedPrivateFileIsRefused(name: String) throws
    {
        let command =
            "glyphcast email 'Hi {{name}}' -e none --size 9 --each people.csv -o out --name '{{id}}'"
        try folder.shell("\(command); echo mine >>_mailings/people/out/\(name)")
        let before = try folder.snapshot()
        #expect(try folder.shell(command + " --color red").error.contains("edited"))
        #expect(try folder.snapshot() == before)
    }

    @Test func anEmptySheetRemovesNothing() throws {
        try build("public: true")
        try folder.write("people.csv", "id,name\n")
        let before = try folder.snapshot()
        #expect(try folder.shell("glyphcast build").status == 1)
        #expect(try folder.snapshot() == before)
    }

    @Test func aFaultyRowKeepsItsEarlierPicture() throws {
        try build("public: true")
        let before = try folder.bytes("out/w--2.svg")
        try folder.write("people.csv", "id,name\n1,Al\n2,\n")
        #expect(try build("public: true", flags: "--keep-going").status == 1)
        #expect(try folder.bytes("out/w--2.svg") == before)
    }

    @Test func aMailingThatReleaseOnePointOneBuiltLosesItsLeaksAndKeepsItsPictures() throws {
        try folder.copy(contentsOf: "Tests/GlyphcastTests/Version1/Mailing")
        let before = try folder.snapshot()
        #expect(try secrets(in: "out") != [])
        let result = try folder.shell("glyphcast build && glyphcast build --check")
        #expect(result.status == 0, "\(result.error)")
        #expect(try secrets(in: "out") == [])
        for name in ["out/w--1.gif", "out/w--2.png"] { #expect(try folder.bytes(name) == before[name]) }
    }

    @Test(arguments: [
        ("'Hi {{nmae|friend}}'", "name"), ("'Hi {{name}}' --link 'https://example.com/{{cdoe}}'", "code"),
        ("'Hi {{name|capitalize}}'", "capitalize"),
    ])
    func aMisspeltColumnOrAFilterIsAnError(arguments: String, word: String) throws {
        let result = try folder.shell("glyphcast email \(arguments) --each people.csv -o out")
        #expect(
            result.status != 0 && result.error.contains("'\(word)'") && !folder.has("out"), "\(result.error)")
    }

    /// The expected picture has the isolates of the Unicode bidirectional algorithm written out.
    @Test(arguments: [
        ("Hi {{name}}, 20% off!", "\u{200E}Hi \u{2068}محمد\u{2069}, 20% off!"),
        ("{{name}}, 20% off!", "\u{200E}\u{2068}محمد\u{2069}, 20% off!"),
    ])
    func aNameDoesNotTurnTheTextAroundIt(text: String, isolated: String) throws {
        try folder.write("people.csv", "id,name\n1,محمد\n")
        try glyphcast(["render", text, "--each", "people.csv", "-o", "out/{{id}}.png"], in: folder)
        let merged = try Picture(png: folder.bytes("out/1.png"))
        func picture(of text: String) throws -> Picture {
            try Picture(png: glyphcast(["render", text, "--format", "png"]).bytes)
        }
        #expect(try merged == picture(of: isolated))
        #expect(try merged != picture(of: text.replacing("{{name}}", with: "محمد")))
    }

    @Test(arguments: ["'Bye {{name}}' --dark-color red", "'Hi {{name}}'"])
    func aLaterRunLeavesEveryPictureThatWasSent(arguments: String) throws {
        let command = "glyphcast email -e none --size 9 --each people.csv -o out "
        try folder.shell(command + "'Hi {{name}}' --dark-color red")
        let sent = try folder.snapshot().filter { $0.key.hasPrefix("out/") }
        #expect(try folder.shell(command + arguments).status == 0)
        let now = try folder.snapshot()
        #expect(sent.count == 8 && sent.keys.allSatisfy { now[$0] != nil })
        if arguments.contains("Bye") { #expect(sent.allSatisfy { now[$0] == $1 }) }
    }

    @Test func anotherSheetCannotReplaceAnIndex() throws {
        try folder.write("autumn.csv", "id,name\n1,Cy\n")
        #expect(try merge("--each people.csv -o 'a/{{id}}.png' --private p").status == 0)
        #expect(try merge("--each autumn.csv -o 'b/{{id}}.png' --private p").error.contains("another sheet"))
        for sheet in ["people.csv", "autumn.csv"] {
            #expect(try merge("--each - -o 'c/{{hash}}.png' <" + sheet).status == 0)
        }
        #expect(try folder.files().count { $0.hasSuffix("index.csv") } == 3)
    }

    @Test func nothingIsWrittenBesideASheetInAProjectsData() throws {
        try folder.write("data/p.csv", "id,name\n1,Ada\n")
        #expect(try merge("--each data/p.csv -o 'static/m/{{hash}}.png'").status == 0)
        #expect(try folder.files(in: "data") == ["p.csv"] && folder.has("_mailings/p/static/m/index.csv"))
    }

    @Test func aMailServicesShortTagIsNoMisspeltColumn() throws {
        try folder.shell(
            "glyphcast email 'Hi {{name}}' -e none --each people.csv -o out --name '{{id}}' --link 'https://example.com/{{uid}}'"
        )
        #expect(try folder.text("_mailings/people/out/1.html").contains("{{uid}}"))
    }
}
