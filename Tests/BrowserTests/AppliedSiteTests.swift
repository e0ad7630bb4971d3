import Foundation
import TestSupport
import Testing

/// Sites that real generators build with their real themes, before and after `apply`.
@Suite(.serialized) struct AppliedSiteTests {
    enum Site: String, CaseIterable {
        case hugo, jekyll, mkdocs, sphinx, debian

        /// Builds the site into `plain`, from pages of our manual.
        var script: String {
            let docs = Project.root + "/docs"
            let mixed = "## Use `apply`, *then* [read on](x.html) & rest"
            let post =
                "(printf -- '---\\nlayout: post\\ntitle: Headings that people will love\\n---\\n\(mixed)\\n\\n'; cat \(docs)/files.md)"
            return switch self {
            case .hugo:
                // Debian has no theme for Hugo, so the pages get a layout of ours with the styles of Jekyll's theme.
                """
                mkdir -p content layouts/_default static && \(post) >content/page.md && touch config.toml
                jekyll new --skip-bundle j && rm j/Gemfile && jekyll build -s j -d j/_site && cp j/_site/assets/main.css static
                echo '<!doctype html><html lang=en><title>T</title><link rel=stylesheet href=../main.css>
                <main class="wrapper post-content"><h1>{{ .Title }}</h1>{{ .Content }}</main>' >layouts/_default/single.html
                hugo --minify -d plain
                """
            case .jekyll:
                "jekyll new --skip-bundle j && rm j/Gemfile && \(post) >j/page.md && jekyll build -s j -d plain"
            case .mkdocs:
                """
                mkdir docs && \(post) >docs/index.md
                echo '{site_name: T, theme: {name: material, font: false}, markdown_extensions: [{toc: {permalink: true}}]}' >mkdocs.yml
                /usr/bin/mkdocs build -d plain
                """
            case .sphinx:
                """
                mkdir s && touch s/conf.py && cp \(Self.pythonManual)/_sources/tutorial/errors.rst.txt s/index.rst
                /usr/bin/sphinx-build -D html_theme=furo s plain
                """
            case .debian:
                "mkdir -p plain/tutorial && cp -rL \(Self.pythonManual)/_static plain && cp \(Self.pythonManual)/tutorial/* plain/tutorial"
            }
        }

        var page: String {
            [.hugo: "page/index.html", .jekyll: "page.html", .debian: "tutorial/controlflow.html"][self]
                ?? "index.html"
        }

        static let pythonManual = "/usr/share/doc/python3/html"
    }

    struct Comparison: Decodable {
        struct Stray: Decodable {
            let width: Int
            let distance: Double
            let subject: String
        }

        let strays: [Stray]
        let misfound: [String]
        let animated: Int
    }

    static let headings = "h1, h2, h3"

    @Test(arguments: Site.allCases) func atRestNothingHasChanged(site: Site) throws {
        let folder = try Folder()
        let built = try run(["sh", "-ec", site.script], in: folder)
        try #require(built.status == 0, "\(built.error)")
        let applied = try glyphcast(
            [
                "apply", "plain", "-o", "applied", "--select", Self.headings, "--effect", "reveal", "--split",
                "line",
            ], in: folder)
        try #require(applied.status == 0 && !applied.error.contains("warning"), "\(applied.error)")

        let server = try Server()
        // The policy keeps a theme from asking any other host for a font or a script.
        let policy = "default-src 'self' 'unsafe-inline' data:"
        var addresses: [String] = []
        for copy in ["plain", "applied"] {
            for file in try folder.files(in: copy) {
                let bytes = try folder.bytes("\(copy)/\(file)")
                let address = server.put(bytes, at: "\(copy)/\(file)", policy: policy)
                // Jekyll names its files from the top of the site.
                if file.hasPrefix("assets/") { server.put(bytes, at: file) }
                if file == site.page { addresses.append(address) }
            }
        }
        let font = server.put(try [UInt8](contentsOf: TestFont.builtIn("Inter")), at: "font.ttf")
        let blank = server.put(Array("<!doctype html>".utf8), at: "blank.html")
        let script = try Project.text(of: "Tests/BrowserTests/compare-pages.js")
        for engine in Engine.allCases {
            try Browser.with(engine) { browser in
                try browser.open(blank)
                let comparison: Comparison = try browser.evaluate(
                    "\(script); return comparePages(...\(addresses), '\(font)', '\(Self.headings)', \(RealTextTests.widths))"
                )
                #expect(comparison.animated > 3 && comparison.strays.count == 10)
                #expect(comparison.strays.allSatisfy { $0.distance <= 1 }, "\(engine): \(comparison.strays)")
                #expect(comparison.misfound == [], "\(engine)")

                let rules = try addresses.map { address in
                    try browser.open(address)
                    try browser.perform("document.getAnimations().forEach(animation => animation.finish())")
                    return Set(try browser.accessibilityViolations().map { $0.prefix { $0 != ":" } })
                }
                #expect(rules[1].subtracting(rules[0]) == [], "\(engine)")
            }
        }
    }

    @Test func aWholeDebianManualIsAnimatedAndRestored() throws {
        let folder = try Folder()
        try run(["cp", "-a", Site.pythonManual + "/.", "site"], in: folder)
        let applied = try glyphcast(["apply", "site", "--select", "[role=main] h1"], in: folder)
        let count = try #require(applied.error.firstMatch(of: /([\d,]+) headings/)).1.filter(\.isNumber)
        #expect(Int(count) ?? 0 > 450 && !applied.error.contains("warning"), "\(applied.error)")
        try glyphcast(["apply", "site", "--undo"], in: folder)
        #expect(
            try run(["diff", "-r", "--no-dereference", Site.pythonManual + "/", "site"], in: folder).status
                == 0)
    }

    @Test(arguments: Engine.allCases) func itPlaysUnderAStrictPolicy(engine: Engine) throws {
        let folder = try Folder()
        try folder.write(
            "index.html",
            "<!doctype html><h1 data-glyphcast='rise; design: serif; split: word'>To you all</h1>")
        try glyphcast(["apply", "."], in: folder)
        let server = try Server()
        let addresses = try folder.files().map {
            server.put(try folder.bytes($0), at: $0, policy: "default-src 'self'")
        }
        try Browser.with(engine) { browser in
            try browser.open(try #require(addresses.first { $0.hasSuffix(".html") }))
            let facts: [Int] = try browser.evaluate(
                """
                document.body.offsetWidth; await document.fonts.ready;
                const delays = new Set([...document.querySelectorAll('b')].map(box => getComputedStyle(box).animationDelay));
                return [delays.size, [...document.fonts].filter(font => font.status == 'loaded').length];
                """)
            #expect(facts == [3, 1], "a delay for each word, and the font")
        }
    }
}
