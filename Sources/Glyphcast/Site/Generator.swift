/// What makes a site's pages, with the files that it needs to place headings.
package enum Generator: String, NamedChoice {
    case html, hugo, jekyll

    package var files: [(path: String, text: String)] {
        func site(output: String, data: String = "") -> (String, String) {
            ("glyphcast.yaml", Stencil("site/glyphcast.yaml").filled(with: ["OUTPUT": output, "DATA": data]))
        }
        func copy(_ name: String, to path: String) -> (String, String) {
            (path, Stencil("site/" + name).filled(with: [:]))
        }
        return switch self {
        case .html: [site(output: "headings")]
        case .hugo:
            [
                site(output: "static/headings"), copy("hugo.html", to: "layouts/shortcodes/heading.html"),
                copy("glyphcast.css", to: "static/glyphcast.css"),
            ]
        case .jekyll:
            [
                site(
                    output: "assets/headings",
                    data: "# The include reads the headings from here.\ndata: _data/headings.json\n"),
                copy("jekyll.html", to: "_includes/heading.html"),
                copy("glyphcast.css", to: "assets/glyphcast.css"),
            ]
        }
    }

    /// A line that places a heading.
    package var example: String {
        switch self {
        case .html: #"<h1><img src="headings/welcome.svg" alt="Welcome"></h1>"#
        case .hugo: #"{{< heading name="welcome" level="1" >}}"#
        case .jekyll: #"{% include heading.html name="welcome" level=1 %}"#
        }
    }
}
