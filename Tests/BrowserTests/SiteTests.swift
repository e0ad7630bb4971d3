import Foundation
import Glyphcast
import TestSupport
import Testing

/// Sites made by the real generators, served under a strict policy.
@Suite(.serialized) struct SiteTests {
    static let text = #"{{ x }} <b> & "q" {% y %} *z*"#

    @Test(arguments: ["hugo", "jekyll"]) func headingsMoveWithTheirNamesAndShiftNothing(generator: String)
        throws
    {
        let folder = try Folder()
        try glyphcast(["init", "--for", generator], in: folder)
        let head = try folder.text("glyphcast.yaml").split(separator: "\nheadings:")[0]
        let headings =
            "\nheadings:\n  first: {text: '\(Self.text)', effect: wave}\n  second: {text: '\(Self.text) 2', effect: wave, kit: csp}\n"
        try folder.write("glyphcast.yaml", head + headings)
        #expect(try glyphcast(["build"], in: folder).status == 0)
        let shell =
            "<!doctype html><html lang=en><meta charset=utf-8><link rel=icon href=/glyphcast.css><body>"
        if generator == "hugo" {
            try folder.write("config.toml", "baseURL = '/'\n")
            try folder.write("layouts/index.html", shell + "{{ .Content }}")
            try folder.write(
                "content/_index.md",
                "---\n---\n{{< heading name=\"first\" level=\"1\" >}}\n\n{{< heading name=\"second\" inline=\"true\" >}}\n\n<!-- -->\n"
            )
        } else {
            try folder.write("_layouts/page.html", shell + "{{ content }}")
            try folder.write(
                "index.md",
                "---\nlayout: page\n---\n{% include heading.html name=\"first\" level=1 %}\n\n{% include heading.html name=\"second\" inline=true %}\n"
            )
        }
        let made = try run(
            [generator] + (generator == "hugo" ? [] : ["build"]) + ["-d", "public"], in: folder,
            environment: ["LC_ALL": "C.UTF-8"])
        try #require(made.status == 0, "\(made.output)\(made.error)")

        let server = try Server()
        var address = ""
        for name in try folder.files(in: "public") {
            let own = server.put(try folder.bytes("public/" + name), at: name, policy: "default-src 'self'")
            if name == "index.html" { address = own }
        }
        try Browser.with { browser in
            try browser.devTools(
                "Emulation.setDeviceMetricsOverride",
                ["width": 360, "height": 700, "deviceScaleFactor": 1, "mobile": false])
            defer { _ = try? browser.devTools("Emulation.clearDeviceMetricsOverride") }
            try browser.open(address)
            #expect(
                Set(try browser.accessibleNodes())
                    == Set(
                        ["heading", "image"].flatMap { ["\($0): \(Self.text)", "\($0): \(Self.text) 2"] }))
            let first = try browser.pictures(of: "h1 > img, h2 > svg")
            #expect(first.count == 2)
            #expect(first.allSatisfy { $0.width <= 360 })
            try eventually("both headings to move", within: 15) {
                try zip(first, browser.pictures(of: "h1 > img, h2 > svg")).allSatisfy {
                    $1.ink > 100 && $0.difference(from: $1) > 0.2
                } ? true : nil
            }
            let facts: [Int] = try browser.evaluate(
                """
                await document.fonts.ready;
                let count = 0;
                new PerformanceObserver(list => count += list.getEntries().filter(entry => entry.value > 0.001).length).observe({type: 'layout-shift', buffered: true});
                new ReportingObserver(list => count += 100 * list.length, {types: ['csp-violation'], buffered: true}).observe();
                await frames(); await frames();
                return [count, [...document.fonts].filter(font => font.status == 'loaded').length];
                """)
            #expect(facts == [0, 1], "shifts and policy violations, then loaded fonts")
        }
    }

    @Test(arguments: ["hugo", "jekyll"]) func anyNameLeadsToItsFiles(generator: String) throws {
        var names = ["C#", "100%", "C++", "two words", "été", "R&D", "it's", "a;b=c,d", "[x]"]
        // Jekyll cannot publish these, and the build says so.
        if generator == "hugo" { names += ["_intro", "#1", "~a", "a%20b", "Wait..."] }
        let folder = try Folder()
        try glyphcast(["init", "--for", generator], in: folder)
        let head = try folder.text("glyphcast.yaml").split(separator: "\nheadings:")[0]
        let headings = names.map { "  \"\($0)\": {text: Hi, formats: [svg], kit: csp}\n" }.joined()
        try folder.write("glyphcast.yaml", head + "\nheadings:\n" + headings)
        #expect(try !glyphcast(["build"], in: folder).error.contains("warning"))
        if generator == "hugo" {
            try folder.write("config.toml", "baseURL = 'https://example.com/sub/'\n")
            try folder.write("layouts/index.html", "{{ .Content }}")
            let calls = names.map { "{{< heading name=\"\($0)\" >}}\n\n" }
            try folder.write("content/_index.md", "---\n---\n" + calls.joined())
        } else {
            try folder.write("_config.yml", "baseurl: /sub\n")
            let calls = names.map { "{% include heading.html name=\"\($0)\" %}\n" }
            try folder.write("index.html", "---\n---\n" + calls.joined())
        }
        let command = generator == "hugo" ? ["hugo"] : ["jekyll", "build"]
        let made = try run(command + ["-d", "sub"], in: folder, environment: ["LC_ALL": "C.UTF-8"])
        try #require(made.status == 0, "\(made.output)\(made.error)")

        // Python reads the page and its addresses as a browser and a server would.
        let script = """
            import html.parser, os, urllib.parse
            class Reader(html.parser.HTMLParser):
                def handle_starttag(self, tag, attributes):
                    for name, value in attributes:
                        path = "." + urllib.parse.unquote(urllib.parse.urlsplit(value).path)
                        if name in ("src", "href") and "glyphcast.css" not in value:
                            print(os.path.basename(path) if os.path.isfile(path) else "missing " + value)
            Reader().feed(open("sub/index.html").read())
            """
        let found = try run(["python3", "-c", script], in: folder, environment: ["PYTHONUTF8": "1"])
        #expect(found.output == names.map { "\($0).css\n\($0).svg\n" }.joined(), "\(found.error)")
    }
}
