import GlyphPages
import GlyphSettings
import Glyphcast
import TestSupport
import Testing

struct ApplyTests {
    let folder: Folder

    init() throws { folder = try Folder() }

    @discardableResult
    func apply(selecting selectors: [String] = [], _ options: [String: String] = [:]) throws -> Pages.Outcome
    {
        let job = Job()
        let rules = try ApplyRules(
            siteFile: nil, selectors: selectors, flags: options.map { Setting($0, .arguments([$1])) },
            job: job)
        return try Pages([folder.path]).run(rules, job: job)
    }

    /// What Python's HTML parser reads in each page: its text, and its own tags with their attributes.
    func reading() throws -> String {
        let script = """
            import glob, html.parser, json
            class Reader(html.parser.HTMLParser):
                def __init__(self):
                    super().__init__()
                    self.text, self.tags, self.added = "", [], []
                def handle_starttag(self, tag, attributes):
                    names = dict(attributes)
                    if self.added or "data-glyphcast-added" in names:
                        self.added += [tag] if tag not in ("link", "meta", "input") else []
                    elif not (tag == "span" and (names.get("class") or "").startswith("gc")):
                        self.tags.append([tag, [pair for pair in attributes if pair[0] != "data-glyphcast-on"]])
                def handle_endtag(self, tag): self.added = self.added[:-1]
                def handle_data(self, data): self.text += data
            for path in sorted(glob.glob("*.html")):
                reader = Reader()
                reader.feed(open(path, encoding="utf-8", newline="").read())
                reader.close()
                print(json.dumps([reader.text, reader.tags]))
            """
        let result = try run(["python3", "-c", script], in: folder)
        #expect(result.status == 0, "\(result.error)")
        return result.output
    }

    @Test(.runsPrograms, arguments: 0..<12) func untidyPagesComeBackAndKeepTheirText(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        for index in 0..<25 { try folder.write("\(index).html", UntidyPage.make(using: &random)) }
        let original = try folder.snapshot()
        let text = try reading()
        let options = [
            ["effect": "rise"], ["effect": "reveal", "split": "line"], ["effect": "typewriter"],
            ["effect": "roll-over", "trigger": "hover"], ["effect": "wipe", "color": "teal"],
            ["effect": "light-up", "trigger": "scroll", "controls": "true"],
        ][seed % 6]

        let outcome = try apply(selecting: ["h1, h2, p, li"], options)
        let once = try folder.snapshot()
        #expect(outcome.headingCount > 25 && once != original)
        #expect(!outcome.warnings.contains { $0.message.contains("the page is left") })
        #expect(try reading() == text)
        #expect(try apply(selecting: ["h1, h2, p, li"], options).written == [])
        #expect(try folder.snapshot() == once)

        try apply(selecting: ["h2"], ["effect": "pop"])
        try apply(selecting: ["h1, h2, p, li"], options)
        #expect(try folder.snapshot() == once, "other options leave no trace")
        try Pages([folder.path]).undo()
        #expect(try folder.snapshot() == original)
    }

    /// An attribute with a rule's options has a page parsed whole. A direction of `auto` has each text planned by itself.
    @Test(arguments: ["rise", "fade", "reveal", "pop", "light-up", "wave"]) func theShortCutsChangeNothing(
        effect: String
    ) throws {
        var random = SeededRandom(seed: effect.count)
        let words = [
            "a", "Öl", "Привет", "(why)", "it's", "v1.2", "end.", "“so”", "WWWWWWWWWWWW", "i", "x_y",
            "well-known", "a&amp;b",
        ]
        let titles = (0..<40).map { _ in
            (0...Int.random(in: 0..<4, using: &random)).map { _ in words.randomElement(using: &random) ?? "" }
                .joined(separator: [" ", " <em>x</em> ", "<br>"].randomElement(using: &random) ?? "")
        }
        for (index, title) in titles.enumerated() {
            try folder.write("quick\(index).html", "<meta charset=utf-8><h1>\(title)</h1><p>More")
            try folder.write(
                "full\(index).html",
                "<meta charset=utf-8><h1 dir=auto data-glyphcast=\(effect)>\(title)</h1><p>More")
        }
        #expect(try apply(selecting: ["h1"], ["effect": effect]).headingCount == 80)
        for index in titles.indices {
            let full = try folder.text("full\(index).html").replacing(
                " dir=auto data-glyphcast=\(effect)", with: "")
            #expect(try folder.text("quick\(index).html") == full)
        }
    }

    @Test(arguments: [
        ("<h1><b>Open</h1>", "do not nest"), ("<h1>A </i> stray</h1>", "do not nest"),
        ("<h1><img alt=x></h1>", "no text"),
        ("<h1><div>One</div><div>Two</div></h1>", "several blocks"),
        ("<h1 data-glyphcast=raise>A</h1>", "raise"),
        ("<h1 data-glyphcast='effect: draw'>A</h1>", "draw"), ("<h1 data-glyphcast='tag: h2'>A</h1>", "tag"),
        ("<h1 data-glyphcast='template: hero'>A</h1>", "rows"),
        ("<h1 data-glyphcast='split line'>A</h1>", "split line"),
        ("<h1>So \\(a + b\\)</h1>", "formula"), ("<h3 data-glyphcast-swap=b>a</h3>", "<h3>"),
        ("<h1 data-glyphcast=count>1</h1>", "changes one text"),
        ("<textarea data-glyphcast>A</textarea>", "plain text"),
        ("<h1><span data-glyphcast-swap=b>a<b>c</b></span></h1>", "swap"),
        ("<h1><span data-glyphcast-swap='b|'>a</span></h1>", "empty"),
    ])
    func whatCannotBeAnimatedIsLeftAndNamed(markup: String, cause: String) throws {
        let page = "<title>T</title>\n  " + markup
        try folder.write("a.html", page)
        let warning = try #require(try apply(selecting: ["h1"]).warnings.first)
        #expect(
            warning.message.contains(cause) && warning.location?.line == 2 && warning.location?.column == 3)
        #expect(try folder.snapshot() == ["a.html": Array(page.utf8)])
    }

    @Test(arguments: ["effect", "enter", "template", "font", "background-image"]) func aPageCanNameNoFile(
        option: String
    ) throws {
        let files = [
            "effect": try folder.write("own.yaml", "version: 1\ntracks: {opacity: [0, {to: 1, in: 1}]}"),
            "enter": folder["own.yaml"],
            "template": try folder.write("look.yaml", "version: 1\neffect: rise"),
            "font": TestFont.builtIn("Inter"), "background-image": Project.root + "/docs/pictures/logo.png",
        ]
        let path = try #require(files[option])
        try folder.write("a.html", "<h1 data-glyphcast='\(option): \(path)'>A</h1>")
        let outcome = try apply()
        #expect(
            outcome.headingCount == 0 && outcome.warnings.map { $0.message.contains("unknown") } == [true])
    }

    @Test(arguments: [
        ("Pricing | Acme", "<main><h1>Pricing</h1>", "Pricing"),
        ("Acme – Pricing", "<article><h1>Pricing</h1>", "Pricing"),
        ("Acme | Pricing", "<h1>Acme</h1>", "Acme | Pricing"),
        ("Release 1.2 notes", "<main><h1>Release 1</h1>", "Release 1.2 notes"),
        ("", "<h1>Only <b>this</b><a href=#a>¶</a></h1>", "Only this"),
    ])
    func aCardHasThePagesOwnTitle(title: String, body: String, expected: String) throws {
        #expect(
            PageSummary(try Page(Array("<title>\(title)</title>\(body)".utf8), file: "a"))?.title == expected)
    }

    @Test func aCaretTypesNoSpaceOutsideTheText() throws {
        let page = "<h1> <em>a</em>\t <b> </b></h1>"
        try folder.write("a.html", page)
        try apply(selecting: ["h1"], ["effect": "typewriter"])
        #expect(try !folder.text("a.html").contains("<html"))
        try Pages([folder.path]).undo()
        #expect(try folder.text("a.html") == page)
    }

    @Test func aPastedHeadingIsNotAnimatedTwice() throws {
        try folder.write("a.html", try Heading("Pasted").htmlText(tag: .h1))
        let outcome = try apply(selecting: ["h1"])
        #expect(outcome.written == [] && outcome.warnings.map { $0.message.contains("already") } == [true])
    }

    @Test func noneLeavesAnElementOut() throws {
        try folder.write("a.html", "<h1 data-glyphcast=none>A</h1><h1>B <i data-glyphcast=none>C</i></h1>")
        #expect(try apply(selecting: ["h1"], ["enter": "rise"]).warnings == [])
        #expect(try folder.text("a.html").matches(of: /data-c="(\w)"/).map { String($0.1) } == ["B"])
    }

    @Test func anEditorMayChangeAnAnimatedHeading() throws {
        try folder.write("a.html", "<h1 data-glyphcast>Old words</h1>")
        try apply()
        try folder.write(
            "a.html", try folder.text("a.html").replacing(">Old <", with: ">New <span class=x>bold</span> <"))
        try apply()
        let drawn = try folder.text("a.html").matches(of: /data-c="(\w+)"/).map { String($0.1) }
        #expect(drawn.sorted() == ["New", "bold", "words"])
        try Pages([folder.path]).undo()
        #expect(try folder.text("a.html") == "<h1 data-glyphcast>New <span class=x>bold</span> words</h1>")
    }

    @Test(
        .runsPrograms,
        arguments: [
            ("windows-1252", "Café €5"), ("shift_jis", "日本語の本"), ("koi8-r", "Привет мир"),
            ("utf-16", "Café 日本"), ("utf-8-sig", "Café"),
        ])
    func aPageStaysInItsEncoding(encoding: String, title: String) throws {
        let declaration =
            encoding.hasPrefix("utf")
            ? "" : "<meta http-equiv=Content-Type content=\"text/html; charset=\(encoding)\">"
        try folder.write("source.txt", "\(declaration)\r\n<h1>\(title)</h1>")
        try run(
            [
                "python3", "-c",
                "open('a.html', 'wb').write(open('source.txt', newline='').read().encode('\(encoding)'))",
            ], in: folder)
        let original = try folder.snapshot()
        #expect(try apply(selecting: ["h1"]).headingCount == 1)
        let drawn =
            "import html, re; print(*re.findall('data-c=\"(.*?)\"', html.unescape(open('a.html', encoding='\(encoding)').read())), sep='')"
        #expect(try run(["python3", "-c", drawn], in: folder).output == title.filter { $0 != " " } + "\n")
        try Pages([folder.path]).undo()
        #expect(try folder.snapshot() == original)
    }

    @Test(arguments: [
        ("main H1", "a"), ("h2:last-child", "c"), ("h1 + h2, .x", "bc"), ("[id^=b]", "b"),
        ("main > :not(h1, .x)", "b"), ("h1, h1 em", "a"),
    ])
    func selectorsChoose(selector: String, chosen: String) throws {
        try folder.write(
            "a.html", "<main><h1 id=a><em>a</em></h1><h2 id=b>b</h2><h2 id=c class=x>c</h2></main>")
        try apply(selecting: [selector])
        #expect(
            try folder.text("a.html").matches(of: /data-glyphcast-on="[^"]*" id=(\w)/).map { String($0.1) }
                .joined()
                == chosen)
    }

    @Test(arguments: ["h1:hover", "h1:has(a)", "h1::before", "h1 >", ""])
    func aSelectorThatCannotBeMatchedIsRefused(selector: String) {
        #expect(complaint { try apply(selecting: [selector]) }.contains("'\(selector)'"))
    }

    @Test func theAttributeIsReadAsAStyleIs() throws {
        let items = try OptionsAttribute.items(
            in: " Reveal ;; split:line; controls-label: 'a; b: c' ; color: rgb(0 0 0);")
        #expect(
            items == [
                .init("reveal", nil), .init("split", "line"), .init("controls-label", "a; b: c"),
                .init("color", "rgb(0 0 0)"),
            ])
        for faulty in ["label: 'open", ": x", "effect=rise"] {
            #expect(throws: Diagnostic.self) { try OptionsAttribute.items(in: faulty) }
        }
    }

    @Test(.runsPrograms) func fiveHeadingsAddUnderAKilobyte() throws {
        let titles = [
            "Headings that people will love", "Why it matters", "Getting started with <code>apply</code>",
            "Limits", "What comes next",
        ]
        try folder.write("a.html", titles.map { "<h2>\($0)</h2><p>Some text.</p>" }.joined())
        func weight() throws -> Int { try run(["gzip"], input: folder.bytes("a.html")).bytes.count }
        let before = try weight()
        #expect(try apply(selecting: ["h2"], ["effect": "reveal", "split": "line"]).headingCount == 5)
        #expect(try weight() - before < 1000)
    }
}

/// Pages as people and minifiers write them, with text that looks like markup.
enum UntidyPage {
    private static let texts = [
        "Hello", "world", " ", "\n  ", "\r\n", "\t", "&amp;", "&lt;b&gt;", "&copy", "&copy2026", "&#x1F6A2;",
        "&nbsp;", "&shy;", "AT&T", "a < b",
        "\"q\"", "'", "{{x}}", "{%y%}", "שלום", "مرحبا", "你好。", "e\u{301}", "well-known", "->",
        "&#60;/style&#62;", "gc", "&nosuch;", "¶",
    ]
    private static let loneTags = [
        "<br>", "<BR/>", "<wbr>", "<img src=a.png alt='>'>", "<!-- <h1> -->", "<!---->",
        "<svg><title>t</title><path d=M0/></svg>",
        "<a class=headerlink href=#a>¶</a>", "<input>", "<x-icon></x-icon>",
    ]
    private static let faults = ["</b>", "<i>", "</p>", "<p>", "</span>", "<table><td>", "<?php ?>", "</>"]
    private static let inlineTags = [
        "b", "EM", "code class=\"gc\"", "a href='/a?b&amp;c' id=k onclick=f()", "span class=gcabcdefgh",
        "span hidden", "q lang=fr",
        "span data-glyphcast-swap='x &lt;y&gt;|\"z\"'",
    ]
    private static let blocks = [
        "h1", "H2 class = 'a'", "h2\nid=x", "p", "li", "h1 dir=rtl", "h3 data-glyphcast=\"wave\"", "div",
    ]
    private static let openings = [
        "", "<!DOCTYPE html>\n<html lang=en><head><meta charset=utf-8><title>T</title></head><body>",
        "\u{FEFF}<title>T</title>",
        "<html><head></head>", "<head><base href=/><link rel=stylesheet href=a.css></head>",
        "<!-- c --><body>", "</>",
    ]

    static func make(using random: inout SeededRandom) -> String {
        func pick(_ list: [String]) -> String { list.randomElement(using: &random) ?? "" }
        func element(_ tag: String, depth: Int, isClosed: Bool = true) -> String {
            var markup = "<\(tag)>"
            for _ in 0...Int.random(in: 0..<5, using: &random) {
                switch Int.random(in: 0..<40, using: &random) {
                case 0: markup += pick(faults)
                case 1..<5: markup += pick(loneTags)
                case 5..<11 where depth < 3: markup += element(pick(inlineTags), depth: depth + 1)
                default: markup += pick(texts) + pick(["", " "])
                }
            }
            return markup + (isClosed ? "</\(tag.prefix { !$0.isWhitespace })>" : "")
        }
        var page = pick(openings)
        for _ in 0..<5 {
            let block = pick(blocks)
            page +=
                element(
                    block, depth: 0, isClosed: !["p", "li"].contains(block) || Bool.random(using: &random))
                + pick(["", "\n"])
        }
        return page
    }
}
