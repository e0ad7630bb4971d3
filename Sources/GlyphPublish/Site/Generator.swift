import GlyphFiles
import GlyphResources
import GlyphSupport

/// What makes a site's pages, with the files that it needs to place headings.
package enum Generator: String, NamedChoice {
    case html, hugo, jekyll, mkdocs, sphinx

    /// A file that `init` writes. Its path is relative to the site's folder.
    struct StarterFile {
        let path: String
        let text: String
        /// How a comment opens and closes in it; `nil` for the site file, which is the user's from the start.
        var comment: (opening: String, closing: String)?

        var bytes: [UInt8] {
            comment.map { FileMark.appended(to: text, between: $0.opening, $0.closing) } ?? Array(text.utf8)
        }
    }

    /// Each takes the white space around it away.
    private var templateComment: (opening: String, closing: String) {
        self == .hugo ? ("{{- /*", "*/ -}}") : ("{%- comment %}", "{% endcomment -%}")
    }

    var files: [StarterFile] {
        [siteFile] + layoutParts + [styleSheet].compactMap { $0 }
    }

    /// What animates the site, once `init` has set it up.
    package var commands: String {
        [buildCommand, "glyphcast apply"].compactMap { $0 }.joined(separator: " && ")
    }

    /// A line that places a named heading; `nil` if the starter has none.
    package var example: String? {
        switch self {
        case .html: #"<h1><img src="headings/welcome.svg" alt="Welcome"></h1>"#
        case .hugo: #"{{< heading name="welcome" level="1" >}}"#
        case .jekyll: #"{% include heading.html name="welcome" level=1 %}"#
        case .mkdocs, .sphinx: nil
        }
    }

    private var buildCommand: String? {
        switch self {
        case .html: nil
        case .hugo: "hugo"
        case .jekyll: "jekyll build"
        case .mkdocs: "mkdocs build"
        case .sphinx: "make html"
        }
    }

    /// The folder that it builds, and what selects a page's own title there.
    private var builtPages: (folder: String, headings: String) {
        switch self {
        case .html: (".", "h1")
        case .hugo: ("public", "h1")
        case .jekyll: ("_site", "h1")
        case .mkdocs: ("site", "main h1, [role=main] h1")
        case .sphinx: ("_build/html", "main h1, [role=main] h1")
        }
    }

    private var siteFile: StarterFile {
        var text = TextTemplate("site/apply.yaml").filled(with: [
            "PAGES": builtPages.folder, "HEADINGS": builtPages.headings,
            "WHEN": buildCommand.map { "Run it after `\($0)`." } ?? "With -o, it writes a copy.",
        ])
        if let placesOfHeadings { text += TextTemplate("site/glyphcast.yaml").filled(with: placesOfHeadings) }
        if let collectionValues {
            text += TextTemplate("site/collections.yaml").filled(with: collectionValues)
        }
        return StarterFile(path: "glyphcast.yaml", text: text)
    }

    /// Where named headings go; `nil` if the starter has none.
    private var placesOfHeadings: [String: String]? {
        switch self {
        case .html: ["OUTPUT": "headings", "DATA": ""]
        case .hugo: ["OUTPUT": "static/headings", "DATA": ""]
        case .jekyll:
            [
                "OUTPUT": "assets/headings",
                "DATA": "# The include reads the headings from here.\ndata: _data/headings.json\n",
            ]
        case .mkdocs, .sphinx: nil
        }
    }

    /// Where the posts are, and the lines that place their headings; `nil` where there are no posts.
    private var collectionValues: [String: String]? {
        switch self {
        case .html, .mkdocs, .sphinx:
            nil
        case .hugo:
            [
                "PAGES": "content/**/*.{md,markdown,html}",
                "HEADING": #"{{ partial "glyphcast/heading.html" . }}"#,
                "CARD": #"{{ partial "glyphcast/og-image.html" . }}"#,
            ]
        case .jekyll:
            [
                "PAGES": "**/_posts/**/*.{md,markdown,html}",
                "HEADING": "{% include glyphcast/heading.html %}",
                "CARD": "{% include glyphcast/og-image.html %}",
            ]
        }
    }

    /// The shortcode and the partials, or the includes, that place headings in a page.
    private var layoutParts: [StarterFile] {
        let templates: KeyValuePairs<String, TextTemplate> =
            switch self {
            case .html, .mkdocs, .sphinx: [:]
            case .hugo:
                [
                    "layouts/shortcodes/heading.html": TextTemplate("site/hugo/shortcode.html"),
                    "layouts/partials/glyphcast/heading.html": TextTemplate("site/hugo/heading.html"),
                    "layouts/partials/glyphcast/og-image.html": TextTemplate("site/hugo/og-image.html"),
                    "layouts/partials/glyphcast/twitter-card.html": TextTemplate(
                        "site/hugo/twitter-card.html"),
                    "layouts/partials/glyphcast/place.html": TextTemplate("site/hugo/place.html"),
                    "layouts/partials/glyphcast/page.html": TextTemplate("site/hugo/page.html"),
                    "layouts/partials/glyphcast/manifest.html": TextTemplate("site/hugo/manifest.html"),
                ]
            case .jekyll:
                [
                    "_includes/heading.html": TextTemplate("site/jekyll/include.html"),
                    "_includes/glyphcast/heading.html": TextTemplate("site/jekyll/heading.html"),
                    "_includes/glyphcast/og-image.html": TextTemplate("site/jekyll/og-image.html"),
                    "_includes/glyphcast/page.html": TextTemplate("site/jekyll/page.html"),
                    "_includes/glyphcast/twitter-card.html": TextTemplate("site/jekyll/twitter-card.html"),
                ]
            }
        return templates.map { StarterFile(path: $0, text: $1.filled(with: [:]), comment: templateComment) }
    }

    private var styleSheet: StarterFile? {
        guard self == .hugo || self == .jekyll else { return nil }
        return StarterFile(
            path: self == .hugo ? "static/glyphcast.css" : "assets/glyphcast.css",
            text: TextTemplate("site/glyphcast.css").filled(with: [:]), comment: ("/*", "*/"))
    }

    /// Says which of a site's pictures would not load because of their names.
    static func faultsOfNames(in site: Site) -> [Diagnostic] {
        let folder = Path.folder(of: site.path)
        guard File.Status(of: Path.join(folder, "_config.yml")) != nil else { return [] }
        return site.entries.compactMap { entry in
            whyJekyllLosesFiles(named: entry.name).map { reason in
                Diagnostic(
                    "Jekyll does not publish the files of \(entry.name.quoted) under that name: \(reason)",
                    hint: "rename the heading", at: entry.location)
            }
        }
    }

    private static func whyJekyllLosesFiles(named name: String) -> String? {
        if let first = name.first, "_#~".contains(first) { return "it skips those that start with \(first)" }
        if name.hasSuffix(".") { return "it drops dots before the extension" }
        let afterPercentSigns = name.split(separator: "%", omittingEmptySubsequences: false).dropFirst()
        let hasEscape = afterPercentSigns.contains { $0.prefix(2).count(where: \.isHexDigit) == 2 }
        return hasEscape ? "it decodes % and two digits" : nil
    }
}
