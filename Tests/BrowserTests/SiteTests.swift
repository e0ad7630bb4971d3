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
            #expect(first.count == 2 && first.allSatisfy { $0.width <= 360 })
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
}
