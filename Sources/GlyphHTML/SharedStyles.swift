import GlyphCSS
import GlyphSupport

/// The style sheet and the fonts that all the in-place headings of a site share.
package struct SharedStyles: Sendable {
    /// What one heading needs.
    package struct Addition: Sendable {
        let rules: [ScopedSheet.Rule]
        let typefaces: EmbeddedTypefaces
    }

    /// A file whose name has a hash of its content, so that no browser pairs a new page with an old copy.
    package struct File: Sendable {
        package let name: String
        package let bytes: [UInt8]

        private static let stem = "glyphcast-"
        private static let hashLength = 10

        package init(_ bytes: [UInt8], fileExtension: String) {
            self.bytes = bytes
            name = "\(Self.stem)\(Fingerprint(bytes).text(length: Self.hashLength)).\(fileExtension)"
        }

        /// Whether a name has the form that such a file's has.
        package static func isName(_ name: String) -> Bool {
            name.hasPrefix(stem) && name.dropFirst(stem.count).prefix { $0 != "." }.count == hashLength
        }
    }

    private var sheet = SharedSheet()
    private var typefaces = EmbeddedTypefaces()

    package init() {}

    package mutating func add(_ addition: Addition) {
        sheet.add(addition.rules)
        for (name, typeface) in addition.typefaces.all { typefaces.add(typeface, named: name) }
    }

    /// `nil` if no heading has been added.
    package func files() throws(Diagnostic) -> (sheet: File, fonts: [File])? {
        guard !sheet.isEmpty else { return nil }
        var fonts: [File] = []
        let faces = try typefaces.faces { bytes in
            fonts.append(File(bytes, fileExtension: "woff2"))
            return fonts[fonts.count - 1].name
        }
        let bytes = FileMark.appended(to: faces + sheet.text + "\n", between: "/*", "*/")
        return (File(bytes, fileExtension: "css"), fonts)
    }
}
