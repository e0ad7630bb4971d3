import Foundation
import Glyphcast
import TestSupport
import Testing

struct EmailCommandTests {
    @Test(
        arguments: ["bounce", "wave", "size", "transition", "typewriter", "rainbow"])
    func theGIFOpensAndEndsOnTheFinishedHeadingAndStops(effect: String) throws {
        let folder = try Folder()
        let texts = effect == "transition" ? ["Half price", "today"] : ["Half price"]
        #expect(
            try glyphcast(
                ["email", "-o", "out/kit", "-e", effect, "--size", "14", "--fps", "10"] + texts, in: folder
            ).status == 0)
        #expect(
            try folder.files(in: "out/kit") == ["heading.eml", "heading.gif", "heading.html", "heading.png"])
        let gif = try GIFInfo(folder.bytes("out/kit/heading.gif"))
        let still = try Picture(png: folder.bytes("out/kit/heading.png"))
        #expect(try gif.frame(0).difference(from: still) < 0.02)
        #expect(try gif.frame(-1) == gif.frame(0))
        #expect((300...800).contains(try #require(gif.plays) * gif.delays.reduce(0, +)))
        #expect(
            try folder.text("out/kit/heading.html").contains(
                #"width="\#(still.width / 2)" height="\#(still.height / 2)""#))
    }

    @Test func pythonReadsTheMessageAndTheSnippetWithTheTextIntact() throws {
        let folder = try Folder()
        let text = #"Größe <b> & "q" {{ x }} %ALT% =?x?= and enough to fold the header"#
        let options = [
            "--name", "été 1", "--base-url", "https://example.com/a", "--link",
            #"https://example.com/?a=1&b="2""#,
        ]
        try glyphcast(["email", text, "-o", ".", "-e", "none", "--size", "8"] + options, in: folder)
        let script = """
            import email, email.policy, html.parser, json
            message = email.message_from_binary_file(open("été 1.eml", "rb"), policy=email.policy.strict)
            image = next(part for part in message.walk() if part.get_content_type() == "image/gif")
            assert image.get_content() == open("été 1.gif", "rb").read() and image.get_content_disposition() == "inline"
            assert "cid:" + image["Content-ID"].strip("<>") in message.get_body(("html",)).get_content()
            assert message["Date"].datetime and message["From"].addresses
            assert all(len(line) <= 80 for line in open("été 1.eml", "rb")), "lines of 78 and CRLF"
            for kind in ("html", "plain"):
                assert b"\\n" not in message.get_body((kind,)).get_payload(decode=True).replace(b"\\r\\n", b"")
            found = {"subject": message["Subject"], "file": image.get_filename()}
            class Reader(html.parser.HTMLParser):
                def handle_starttag(self, tag, attributes):
                    found.update({f"{tag} {name}": value for name, value in attributes if name in ("href", "src", "srcset", "alt", "media")})
            Reader().feed(open("été 1.html", encoding="utf-8").read())
            print(json.dumps(found))
            """
        let result = try run(["python3", "-c", script], in: folder, environment: ["PYTHONUTF8": "1"])
        let address = "https://example.com/a/%C3%A9t%C3%A9%201"
        #expect(
            try JSONDecoder().decode([String: String].self, from: Data(result.bytes)) == [
                "subject": text, "file": "été 1.gif", "a href": options[5], "img alt": text,
                "img src": address + ".gif",
                "source srcset": address + ".png", "source media": "(prefers-reduced-motion: reduce)",
            ], "\(result.error)")
        #expect(
            try ["<svg", "<style", "<script", "data:", "{{"].filter(folder.text("été 1.html").contains)
                .isEmpty)
    }

    @Test func aBudgetLowersQualityAndSaysSoOrFails() throws {
        let folder = try Folder()
        let fitted = try glyphcast(["email", "Hop", "-o", "a", "--max-bytes", "6kB"], in: folder)
        #expect(
            try folder.bytes("a/heading.gif").count <= 6000
                && fitted.error.contains("this lowered the quality")
        )
        let failed = try glyphcast(["email", "Hop", "-o", "b", "--max-bytes", "100"], in: folder)
        #expect(
            failed.status == 1 && failed.error.contains("cannot fit 100 bytes")
                && !FileManager.default.fileExists(atPath: folder["b"]))
    }

    @Test(arguments: [
        ("--canvas=601x20", "601 px wide"), ("--format=svg", "no effect"),
    ])
    func whatWouldSpoilAKitGetsAWarning(option: String, warning: String) throws {
        #expect(try glyphcast(["email", "Hi", "-o", ".", "-e", "none", option]).error.contains(warning))
    }

    @Test(arguments: [
        ["--name", "../up"], ["--link", "javascript:go()"], ["--base-url", "a\r\nBcc: b"],
        ["--max-bytes", "lots"], ["--max-bytes", "1 0 kB"], ["-o", ""], ["-o", "-"],
    ])
    func unsafeNamesAndAddressesAreRefused(arguments: [String]) throws {
        #expect(try glyphcast(["email", "Hi", "-o", "out"] + arguments).status == 2)
    }

    @Test(arguments: ["plain", String(repeating: "日本語 ", count: 19) + "x"])
    func anyFileNameSurvivesInShortLines(name: String) throws {
        let kit = try Heading("a", effect: .none).emailKit(.init(name: name)).output
        let script =
            "import email, email.policy, sys; print([*email.message_from_file(sys.stdin, policy=email.policy.strict).walk()][-1].get_filename())"
        let result = try run(
            ["python3", "-c", script], input: Array(kit.message.utf8), environment: ["PYTHONUTF8": "1"])
        #expect(
            result.output == name + ".gif\n"
                && kit.message.split(separator: "\r\n").allSatisfy { $0.count <= 78 })
    }

    @Test(arguments: [("--link=example.com", "cannot follow"), ("--base-url=httpdocs/mail", "cannot load")])
    func anAddressThatNoMailClientCanUseIsRefused(option: String, cause: String) throws {
        let folder = try Folder()
        let result = try glyphcast(["email", "Hi", "-o", ".", option], in: folder)
        #expect(result.status == 1 && result.error.contains(cause))
        #expect(try folder.files() == [])
    }
}
