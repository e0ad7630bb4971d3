import GlyphSupport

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
