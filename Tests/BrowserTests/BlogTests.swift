import Foundation
import TestSupport
import Testing

/// Blogs made by the real generators from what `init` writes, under a sub-path.
struct BlogTests {
    static let awkwardTitles = [
        #"Tom & Jerry <b>"quoted"</b>"#, #"{{ x }} {% y %} {{< z >}}"#, #"C:\new\table | a: b # c"#,
        "مرحبا بالعالم", "日本語のタイトル",
        "Ünï 🎉 100%", "../../etc/passwd", "No", "*not* _markdown_ `code` -- it's",
        String(repeating: "A very long title ", count: 9) + "ends",
    ]
    static let titles = (0..<30).map { awkwardTitles[$0 % 10] + ($0 < 10 ? "" : " \($0)") }

    /// Prints what a browser or a crawler would read in each post, as JSON.
    static let reader = """
        import html.parser, glob, json, struct, urllib.parse
        class Reader(html.parser.HTMLParser):
            def __init__(self):
                super().__init__()
                self.facts, self.ids, self.in_title = {"title": ""}, [], False
            def handle_starttag(self, tag, attributes):
                given = dict(attributes)
                self.ids += [given["id"]] if "id" in given else []
                self.in_title |= tag == "h1"
                if tag == "meta": self.facts[given.get("property") or given.get("name")] = " ".join(given["content"].split())
                if "data-c" in given and self.in_title: self.facts["moves"] = "yes"
            def handle_endtag(self, tag): self.in_title &= tag != "h1"
            def handle_data(self, data): self.facts["title"] += data if self.in_title else ""
        posts = []
        for path in glob.glob("sub/**/*.html", recursive=True):
            reader = Reader()
            reader.feed(open(path).read())
            if "og:image" not in reader.facts: continue
            picture = open(urllib.parse.unquote(reader.facts["og:image"].removeprefix("https://example.com/")), "rb").read()
            reader.facts["size"] = "%dx%d" % struct.unpack(">II", picture[16:24])
            reader.facts["ids"] = " ".join(name for name in reader.ids if not name.startswith("g") or reader.ids.count(name) > 1)
            posts.append(reader.facts)
        print(json.dumps(posts))
        """

    func writeHugoSite(in folder: Folder, quotedTitles: [String]) throws {
        try folder.write("config.toml", "baseURL = 'https://example.com/sub/'\n")
        let head =
            #"{{ partial "glyphcast/og-image.html" . }}<meta name="description" content="{{ .Summary }}">"#
        try folder.write(
            "layouts/_default/single.html", head + #"{{ partial "glyphcast/heading.html" . }}{{ .Content }}"#)
        let call = #"{{< heading name="welcome" inline="true" >}}"#
        for (index, title) in quotedTitles.enumerated() {
            let fields = [
                "---\ntitle: \(title)\n---", "+++\ntitle = \(title)\n+++", "{\n\"title\": \(title)\n}",
            ][index % 3]
            let name = ["post-\(index).md", "Été \(index).md", "2026/\(index)/index.md", "a.b.\(index).md"][
                index % 4]
            try folder.write("content/posts/" + name, "\(fields)\nFirst.\n\n\(call)\n\n\(call)\n\nLast.\n")
        }
    }

    func writeJekyllSite(in folder: Folder, quotedTitles: [String]) throws {
        try folder.write("_config.yml", "url: https://example.com\nbaseurl: /sub\n")
        let description =
            #"<meta name="description" content="{{ content | strip_html | normalize_whitespace | escape }}">"#
        try folder.write(
            "_layouts/post.html",
            "{% include glyphcast/og-image.html %}\(description){% include glyphcast/heading.html %}{{ content }}"
        )
        let call = #"{% include heading.html name="welcome" inline=true %}"#
        for (index, title) in quotedTitles.enumerated() {
            let name = ["2020-01-02-post-\(index).md", "2020/2020-01-02-Été \(index).markdown"][index % 2]
            try folder.write(
                "_posts/" + name,
                "---\nlayout: post\ntitle: \(title)\n---\nFirst.\n\n\(call)\n\n\(call)\n\nLast.\n")
        }
    }

    @Test(arguments: ["hugo", "jekyll"]) func thirtyPostsNeedNoGlue(generator: String) throws {
        let folder = try Folder()
        let encoder = JSONEncoder()
        encoder.outputFormatting = .withoutEscapingSlashes
        let quoted = try Self.titles.map { String(decoding: try encoder.encode($0), as: UTF8.self) }
        try (generator == "hugo" ? writeHugoSite : writeJekyllSite)(folder, quoted)
        try glyphcast(["init", "--for", generator], in: folder)
        let built = try glyphcast(["build"], in: folder)
        try #require(built.status == 0 && !built.error.contains("warning"), "\(built.error)")
        let command = generator == "hugo" ? ["hugo"] : ["jekyll", "build"]
        let made = try run(command + ["-d", "sub"], in: folder, environment: ["LC_ALL": "C.UTF-8"])
        try #require(made.status == 0, "\(made.output)\(made.error)")

        let read = try run(["python3", "-c", Self.reader], in: folder, environment: ["PYTHONUTF8": "1"])
        try #require(read.status == 0, "\(read.error)")
        let posts = try JSONDecoder().decode([[String: String]].self, from: Data(read.bytes))
        #expect(posts.compactMap { $0["title"] }.sorted() == Self.titles.sorted())
        for post in posts {
            #expect(post["og:image:alt"] == post["title"])
            #expect(
                ["size", "moves", "description", "ids"].map { post[$0] } == [
                    "1200x630", "yes", "First. Last.", "page-title welcome welcome-2",
                ])
        }
    }
}
