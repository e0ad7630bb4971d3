import Foundation
import GlyphSettings
import Glyphcast
import TestSupport
import Testing

struct BuildCommandTests {
    static let site = """
        version: 1
        output: static/headings        # relative to this file
        defaults: {size: 20, template: sunset, stagger: 0.2}
        headings:
          welcome: {text: Welcome, effect: wave}
          status:
            text: [Draft, Live]
            effect: transition
            formats: [svg, gif, png]
            fps: 2

        """

    let folder: Folder

    init() throws { folder = try Folder() }

    @discardableResult func build(_ site: String? = nil, _ arguments: String...) throws -> Subprocess.Result {
        if let site { try folder.write("glyphcast.yaml", site) }
        return try glyphcast(["build"] + arguments, in: folder)
    }

    func stamps() throws -> String {
        try run(
            ["sh", "-c", "find . -type f ! -name glyphcast.yaml -printf '%p %i %T@\\n' | sort"], in: folder
        ).output
    }

    @Test func aSiteIsBuiltWithItsManifestAndLayersOfOptions() throws {
        struct Manifest: Decodable {
            struct Entry: Decodable {
                let alt, hash: String
                let width, height: Int
                let files: [String: String]
            }
            let headings: [String: Entry]
        }
        #expect(try build(Self.site).status == 0)
        #expect(
            try folder.files(in: "static/headings") == [
                "headings.json", "status.gif", "status.png", "status.svg", "welcome.svg",
            ])
        let expected = try RenderRequest(["Welcome"], ["template": "sunset", "size": "20", "effect": "wave"])
            .asset
        #expect(try folder.bytes("static/headings/welcome.svg") == expected.bytes)
        let entry = try #require(
            JSONDecoder().decode(Manifest.self, from: Data(folder.bytes("static/headings/headings.json")))
                .headings["welcome"])
        #expect(
            entry.alt == "Welcome" && entry.width == expected.width && entry.height == expected.height
                && entry.files == ["svg": "welcome.svg"])
    }

    @Test func nothingIsRewrittenAndCheckWritesNothing() throws {
        #expect(try build(Self.site, "--check").status == 1)
        #expect(try folder.files() == ["glyphcast.yaml"])
        try build()
        let before = try stamps()
        #expect(try build().status == 0)
        #expect(try build(nil, "--check").status == 0)
        #expect(
            try build(Self.site.replacing("Welcome", with: "Hello"), "--check").error.contains("welcome.svg"))
        #expect(try stamps() == before)
    }

    @Test func onlyItsOwnLeftoversAreRemoved() throws {
        try build("version: 1\noutput: out\nfingerprint: true\nheadings: {a: One, b: Two, c: Three}")
        let names = try folder.files(in: "out")
        #expect(names[0].wholeMatch(of: /a\.[0-9a-z]{10}\.svg/) != nil)
        try folder.write("out/mine.svg", "mine")
        try folder.write("out/" + names[2], "edited by hand")
        // A manifest that names a file outside the folder is not obeyed, even with the right checksum.
        try folder.write(names[1], folder.bytes("out/" + names[1]))
        let checksum = try #require(folder.text("out/headings.json").firstMatch(of: /"b\.\w+\.svg": "\w+"/)).0
        try folder.write(
            "out/headings.json",
            folder.text("out/headings.json").replacing(
                checksum, with: "\(checksum), \"../\(checksum.dropFirst())"))
        try build("version: 1\noutput: out\nheadings: {a: One}")
        try folder.shell("glyphcast build --force")
        #expect(
            try folder.files() == [
                names[1], "glyphcast.yaml", "out/a.svg", "out/" + names[2], "out/headings.json",
                "out/mine.svg",
            ])
    }

    @Test func everyProblemIsReportedAndNoOutputIsTouched() throws {
        try build("version: 1\nheadings: {fine: Old}")
        let before = try stamps()
        let result = try build(
            """
            version: 1
            headings:
              fine: New
              a: {text: A, efect: wave}
              b:
                text: B
                color: #f00
              Fine: C
              ../up: D
              e: {text: E, font: Cantarel}
              f: {text: "\\U0010FF00"}
              g: {text: G, effect: transition}
              h: {size: 9}
            """)
        let places = result.error.matches(of: /glyphcast.yaml:(\d+:\d+): error/).map(\.1)
        #expect(
            places == ["4:16", "7:11", "8:3", "9:3", "10:22", "11:13", "12:13", "13:3"] && result.status == 1,
            "\(result.error)")
        #expect(try stamps() == before)
    }

    @Test(arguments: [
        ("version: 2\nheadings: {}", "upgrade"),
        ("version: 1\nheadings:\n  a: A\n  a: B", "4:3: error: 'a' is repeated"),
        ("version: 1\nheadings: {a: {text: A, kit: readme}, a-dark: B}", "both write 'a-dark.svg'"),
        ("version: 1\ndata: glyphcast.yaml\nheadings: {a: A}", "data cannot be"),
        ("version: 1\nheadings: {a: {text: A, formats: []}}", "formats is empty"),
        ("version: 1\nheadings:\n  a: Issue #12 fixed", "cut off at '#12 fixed'"),
        ("version: 1\nheadings:\n  a: A\n  a: B\n  c: {text: C, colr: red}", "'color'"),
        ("version: 1\nheading: {}", "did you mean 'headings'?"),
    ])
    func aFaultyFileIsRefused(site: String, message: String) throws {
        #expect(try build(site).error.contains(message))
        #expect(try folder.files() == ["glyphcast.yaml"])
    }

    @Test func aFileReadsTheSameHoweverItWasSaved() throws {
        let yaml = "version: 1\nx-look: &look {size: 20}\nheadings:\n  a:\n    <<: *look\n    text: No é\n"
        try build(yaml)
        let json = #"{"$schema": "x", "version": 1, "headings": {"a": {"size": 20, "text": "No \u00e9"}}}"#
        let saved = [
            yaml.replacing("\n", with: "\r\n").data(using: .utf16), ("\u{FEFF}" + yaml).data(using: .utf8),
            json.data(using: .utf8),
        ]
        for data in saved {
            try folder.write("glyphcast.yaml", Array(try #require(data)))
            #expect(try build(nil, "--check").status == 0)
        }
    }

    @Test func anInterruptLeavesTheOldOutputAndNoDrafts() throws {
        try build("version: 1\nheadings: {h0: Old}")
        let before = try stamps()
        try folder.write(
            "glyphcast.yaml",
            "version: 1\nheadings:\n" + (0..<3000).map { "  h\($0): Heading \($0)\n" }.joined())
        let process = try Subprocess([Project.executable, "build"], in: folder.path)
        try eventually("a draft") { try folder.files().first { $0.contains("draft") } }
        #expect(try process.stop(with: SIGINT).status == -SIGINT)
        #expect(try stamps() == before)
    }

    @Test func twoBuildsAtOnceBothSucceed() throws {
        try folder.write(
            "glyphcast.yaml",
            "version: 1\nheadings:\n" + (0..<30).map { "  h\($0): Heading \($0)\n" }.joined())
        let builds = try (0..<2).map { _ in try Subprocess([Project.executable, "build"], in: folder.path) }
        #expect(
            try builds.map { try $0.wait().status } == [0, 0] && build(nil, "--check").status == 0
                && folder.files(in: "headings").count == 31)
    }

    @Test func watchSurvivesABadEditAndFollowsTemplates() throws {
        try folder.write("look.yaml", "version: 1\nlabel: First")
        try folder.write("glyphcast.yaml", "version: 1\nheadings: {a: {text: A, template: look.yaml}}")
        let process = try Subprocess([Project.executable, "build", "--watch"], in: folder.path)
        defer { _ = try? process.stop() }
        try eventually("the first build") { process.errorSoFar.firstRange(of: "Watching") }
        try folder.write("look.yaml", "version: 1\nlabel: [")
        try eventually("the error") { process.errorSoFar.firstRange(of: "not valid YAML") }
        #expect(try folder.text("headings/a.svg").contains("<title>First<"))
        try folder.write("look.yaml", "version: 1\nlabel: Second")
        try eventually("the next build") {
            try folder.text("headings/a.svg").firstRange(of: "<title>Second<")
        }
    }

    @Test func initStartsASiteThatBuildsAndKeepsWhatIsThere() throws {
        try glyphcast(["init"], in: folder)
        #expect(try build().status == 0)
        let schema =
            try JSONSerialization.jsonObject(with: Data(folder.bytes("glyphcast.schema.json")))
            as? [String: Any]
        let keys =
            ((schema?["definitions"] as? [String: [String: Any]])?["heading"]?["properties"] as? [String: Any])?
            .keys
        #expect(
            (Option.all.map(\.spec.name) + ["text", "stagger"]).allSatisfy { keys?.contains($0) == true })
        try folder.write("glyphcast.yaml", "mine")
        #expect(
            try glyphcast(["init", "--for", "hugo"], in: folder).error.contains("was kept")
                && folder.text("glyphcast.yaml") == "mine")
    }

    @Test func theReadmeKitHasOneSchemeInEachFile() throws {
        let result = try glyphcast(
            [
                "render", "A \"b\" {{ c }}", "--kit", "readme", "--color", "#111", "--dark-color", "#eee",
                "-o", "art/top one.svg",
            ], in: folder)
        let light = try folder.text("art/top one.svg")
        let dark = try folder.text("art/top one-dark.svg")
        #expect(
            light.contains("#111") && dark.contains("#eee")
                && !(light + dark).contains("prefers-color-scheme"))
        #expect(
            result.output.contains(
                #"<source media="(prefers-color-scheme: dark)" srcset="art/top%20one-dark.svg">"#))
        #expect(result.output.contains(#"alt="A &quot;b&quot; &#123;&#123; c &#125;&#125;""#))
    }
}
