import Foundation
import TestSupport
import Testing

/// Nothing is made of a page that its generator withholds. Hugo and Jekyll themselves say which those are.
struct UnpublishedPageTests {
    static let laterToday = (Date() + 3 * 3600).formatted(.iso8601)

    /// Front matter that lets a page be published by both generators.
    static let ordinaryFields = [
        "", "draft: false", "published: true", "date: 2020-03-04", "date: 2020-03-04T10:00:00+02:00",
        "date: 2020-03-04 10:00:00 -0500", "expiryDate: 2099-01-01", "tags: [a, b]", "summary: ! \"a: b\"",
    ]
    static let hugoFields = [
        "draft: true", "draft: 1", "draft: 'true'", "Draft: yes", "pubdate: 2031-01-01", "date: 02 Jan 2031",
        "publishDate: \(laterToday)", "date: \(laterToday)", "published: 2031-01-01",
        "expiryDate: 2020-01-01",
        "unpublishdate: 2020-01-01", "_build: {render: never}", "_build: {render: link}", "headless: true",
        "golive: 2031-01-01", "date: 2020-01-01\npublishDate: 2031-01-01",
        "date: 'Mon, 02 Jan 2034 15:04:05 MST'",
    ]
    static let hugoSections = [
        "cascade: {draft: true}", "cascade: {_build: {render: never}}", "cascade: {publishDate: 2031-01-01}",
        "cascade: [{draft: true, _target: {kind: page}}]", "draft: true",
    ]
    static let hugoSettings = [
        "ignoreFiles = ['/b/']", "timeZone = 'America/Los_Angeles'",
        "[frontmatter]\npublishDate = ['golive', ':default']",
        "[frontmatter]\ndate = [':filename', ':default']",
        "[[cascade]]\ndraft = true\n[cascade._target]\npath = '/b/**'",
    ]
    static let jekyllFields = [
        "published: false", "published: no", "published: off", "date: 2031-01-01", "date: 02 Jan 2031",
        "date: January 2, 2031", "date: \(laterToday)", "date: 2031-01-01 10:00:00 +0100",
    ]
    static let jekyllSettings = [
        "exclude: [b]", "exclude: ['b/_posts/*']", "timezone: Asia/Tokyo",
        "defaults: [{scope: {path: b}, values: {published: false}}]",
        "defaults: [{scope: {path: 'b/*', type: posts}, values: {published: false}}]",
    ]

    let folder: Folder

    init() throws { folder = try Folder() }

    func write(_ path: String, title: String, fields: String) throws {
        try folder.write(path, "---\ntitle: \(title)\n\(fields)\n---\nText\n")
    }

    func titles(in place: String) throws -> Set<String> {
        let texts = try folder.files(in: place).map { try folder.text(place + "/" + $0) }
        return Set(texts.flatMap { $0.matches(of: /Title\d+/).map { String($0.output) } })
    }

    func titlesThatWeMake(ofPages pattern: String) throws -> Set<String> {
        try folder.write(
            "glyphcast.yaml",
            "version: 1\noutput: _ours\nheadings: {t: {each: '\(pattern)', text: '{{title}}', effect: none}}")
        let result = try glyphcast(["build"], in: folder)
        try #require(result.status == 0, "\(result.error)")
        return try titles(in: "_ours")
    }

    /// Writes pages in three folders, of which no setting or section reaches `a`. Returns the titles of the ordinary ones.
    func writePages(oddFields: [String], random: inout SeededRandom, path: (String, String, Int) -> String)
        throws
        -> Set<String>
    {
        var ordinary: Set<String> = []
        for number in 0..<60 {
            let section = random.pick(["a", "a", "b", "c"])
            let isOdd = random.integer(0...1) == 0
            let day = random.integer(0...7) == 0 ? "2031-01-01" : "2020-01-02"
            let fields = random.pick(isOdd ? oddFields : Self.ordinaryFields)
            try write(path(section, day, number), title: "Title\(number)", fields: fields)
            if section == "a", !isOdd, day == "2020-01-02" { ordinary.insert("Title\(number)") }
        }
        return ordinary
    }

    @Test(arguments: 0..<10) func weMakeNothingThatHugoWithholds(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        try folder.write("config.toml", "baseURL = 'https://example.com/'\n" + Self.hugoSettings[seed % 5])
        try folder.write("layouts/_default/single.html", "{{ .Title }}")
        try write("content/c/_index.md", title: "Section", fields: random.pick(Self.hugoSections))
        let ordinary = try writePages(oddFields: Self.hugoFields, random: &random) { section, day, number in
            "content/\(section)/\(day)-p\(number)" + (number % 3 == 0 ? "/index.md" : ".md")
        }
        let hugo = try run(["hugo", "--disableKinds", "RSS,sitemap"], in: folder)
        try #require(hugo.status == 0, "\(hugo.output)\(hugo.error)")
        let ours = try titlesThatWeMake(ofPages: "content/**/*.md")
        let leaks = try ours.subtracting(titles(in: "public"))
        #expect(
            leaks == [],
            "\((try? folder.shell("grep -rwA3 \(leaks.first ?? "cascade") content").output) ?? "")")
        #expect(ordinary.subtracting(ours) == [] && !ordinary.isEmpty)
    }

    @Test(arguments: 0..<5) func weMakeNothingThatJekyllWithholds(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        try folder.write("_config.yml", Self.jekyllSettings[seed])
        let ordinary = try writePages(oddFields: Self.jekyllFields, random: &random) { section, day, number in
            let place =
                section == "c" ? ["_drafts", "_old/_posts", "c/_posts"][number % 3] : section + "/_posts"
            return "\(place)/\(day)-p\(number).md"
        }
        for name in try folder.files() where name.hasSuffix(".md") {
            try folder.write(name, folder.text(name) + "{{ page.title }}")
        }
        let jekyll = try run(["jekyll", "build"], in: folder, environment: ["LC_ALL": "C.UTF-8"])
        try #require(jekyll.status == 0, "\(jekyll.output)\(jekyll.error)")
        let ours = try titlesThatWeMake(ofPages: "**/*.md")
        #expect(try ours.subtracting(titles(in: "_site")) == [])
        #expect(ordinary.subtracting(ours) == [] && !ordinary.isEmpty)
    }

    @Test(arguments: [
        ("a: b", "a.md", true), ("draft: yes", "a.md", false), ("date: soon", "a.md", false),
        ("build: {render: never}", "a.md", false), ("a: b", "2099-01-01-a.md", false),
        ("expiryDate: 2020-01-01", "a.md", false), ("unused: !ruby/object:Thing {a: b}", "a.md", true),
    ])
    func aPageWhoseStateIsNotCertainIsLeftOut(fields: String, name: String, isMade: Bool) throws {
        try write("posts/" + name, title: "Title1", fields: fields)
        try write("posts/other.md", title: "Title2", fields: "")
        #expect(try titlesThatWeMake(ofPages: "posts/*.md").contains("Title1") == isMade)
    }

    @Test func aContentFolderThatHasMovedRemovesNothing() throws {
        try write("posts/a.md", title: "Title1", fields: "")
        #expect(try titlesThatWeMake(ofPages: "posts/*.md") == ["Title1"])
        try folder.move("posts", to: "articles")
        let before = try folder.snapshot()
        #expect(try glyphcast(["build"], in: folder).status == 1)
        #expect(try folder.snapshot() == before)
    }

    @Test(arguments: [
        ("hugo", ["content/a.markdown", "content/b.html"]),
        ("jekyll", ["news/_posts/2020-01-02-a.md", "_posts/2020-01-02-b.html"]),
    ])
    func theStarterFindsEveryKindOfPage(generator: String, paths: [String]) throws {
        for (number, path) in paths.enumerated() {
            try write(path, title: "! \"Title\(number): two\"", fields: "")
        }
        let result = try folder.shell("glyphcast init --for \(generator) && glyphcast build -o ours")
        #expect(try titles(in: "ours") == ["Title0", "Title1"], "\(result.error)")
    }

    @Test func aPageShowsItsOwnTitleInEveryLanguageAndAfterAnEdit() throws {
        try folder.write(
            "config.toml",
            """
            baseURL = 'https://example.com/'
            languages.en = {contentDir = 'content', weight = 1}
            languages.fr = {contentDir = 'content/fr', weight = 2}
            """)
        let partials = ["og-image", "heading"].map { #"{{ partial "glyphcast/\#($0).html" . }}"# }
        try folder.write(
            "layouts/_default/single.html",
            partials.joined() + #"{{ template "_internal/twitter_cards.html" . }}"#)
        try write("content/a.md", title: "Title1", fields: "")
        try write("content/fr/a.md", title: "Title2", fields: "url: /french/")
        try write("content/b.md", title: "Title3", fields: "")
        try folder.shell("glyphcast init --for hugo && glyphcast build")
        try write("content/b.md", title: "Title4", fields: "")
        let hugo = try run(["hugo"], in: folder)
        try #require(hugo.status == 0, "\(hugo.output)\(hugo.error)")
        #expect(
            try ["a", "french", "b"].map { try titles(in: "public/" + $0) } == [
                ["Title1"], ["Title2"], ["Title4"],
            ])
        let page = try folder.text("public/french/index.html")
        #expect(page.contains("og:image") && page.ranges(of: "twitter:card").count == 1)
    }

    @Test(arguments: [
        (
            "source: src\ndefaults: [{scope: {path: _posts/wip}, values: {published: false}}]", "src/_posts",
            "src/_posts/wip"
        ),
        (
            "collections_dir: c\ndefaults: [{scope: {path: _posts/wip}, values: {published: false}}]",
            "c/_posts", "c/_posts/wip"
        ),
        ("collections_dir: c", "c/_posts", "_posts"),
        ("source: src\nexclude: [notes/wip]", "src/notes", "src/notes/wip"),
        ("defaults: [{scope: {path: '', type: post}, values: {published: false}}]", "notes", "_posts"),
        ("source: content/pub", "content/pub", "content/wip"),
        ("source: content, includeFiles: '/pub/**'", "content/pub", "content/wip"),
        ("source: content, excludeFiles: 'w{ip,ait}/**'", "content/pub", "content/wip"),
    ])
    func aSettingIsReadFromTheGeneratorsOwnRoot(setting: String, published: String, withheld: String) throws {
        let isHugo = published.hasPrefix("content")
        for (number, place) in [published, withheld].enumerated() {
            try folder.write(
                place + "/2020-01-02-p\(number).md", "---\ntitle: Title\(number)\n---\nTitle\(number)")
        }
        if isHugo { try folder.write("layouts/_default/single.html", "{{ .Title }}") }
        try folder.write(
            isHugo ? "config.yaml" : "_config.yml",
            isHugo ? "module: {mounts: [{target: content, \(setting)}]}" : setting)
        try run((isHugo ? ["hugo"] : ["jekyll", "build"]) + ["-d", "_site"], in: folder)
        #expect(try titles(in: "_site") == ["Title0"])
        #expect(try titlesThatWeMake(ofPages: "**/*.md") == ["Title0"])
    }

    @Test func aSectionThatIsNotRenderedKeepsItsPages() throws {
        try folder.write("config.toml", "")
        try write(
            "content/posts/_index.md", title: "Title0",
            fields: "cascade: [{_target: {kind: section}, _build: {render: never}}]")
        try write("content/posts/a.md", title: "Title1", fields: "")
        #expect(try titlesThatWeMake(ofPages: "content/**/*.md") == ["Title1"])
    }
}
