import GlyphSupport

/// What a heading needs as a part of a page, in either inline form.
package struct Embedding: Sendable {
    /// The id of the root element.
    package var id: String?
    /// Set to add a pause button with this name.
    package var pauseLabel: String?
    /// Set to keep the style sheet, fonts and pictures in files of their own, and to write no `style` attribute.
    package var sidecars: Sidecars?
    /// Selects an element around the heading while the page is dark. With none, the page's `color-scheme` tells.
    package var darkSelector: String?

    package init(
        id: String? = nil, pauseLabel: String? = nil, sidecars: Sidecars? = nil, darkSelector: String? = nil
    ) {
        self.id = id
        self.pauseLabel = pauseLabel
        self.sidecars = sidecars
        self.darkSelector = darkSelector
    }
}

/// Where the files go that a document keeps beside it, for a page that forbids inline styles and `data:` URLs.
package struct Sidecars: Sendable {
    package struct File: Sendable {
        package let name: String
        package let bytes: [UInt8]
    }

    /// What their names start with.
    let stem: String
    /// What the addresses of pictures start with. The style sheet finds its fonts beside it.
    let imageBase: String

    package init(stem: String, imageBase: String) {
        self.stem = stem
        self.imageBase = imageBase
    }

    /// The file for a finished style sheet.
    package func file(ofStyleSheet rules: String) -> File {
        File(name: stem + ".css", bytes: FileMark.appended(to: rules + "\n", between: "/*", "*/"))
    }
}
