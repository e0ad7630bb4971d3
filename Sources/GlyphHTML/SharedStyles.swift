import GlyphCSS
import GlyphSupport

/// The style sheet and the fonts that all the in-place headings of a site share.
package struct SharedStyles: Sendable {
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

        /// Whether a file is as Glyphcast made it: its name fits its content.
        package static func isIntact(_ bytes: [UInt8], named name: String) -> Bool {
            isName(name) && name.hasPrefix(File(bytes, fileExtension: "").name)
        }

        /// Whether a name has the form that such a file's has.
        package static func isName(_ name: String) -> Bool {
            name.hasPrefix(stem) && name.dropFirst(stem.count).prefix { $0 != "." }.count == hashLength
        }
    }

    private var sheet = SharedSheet()
    private var typefaces = EmbeddedTypefaces()

    package init() {}

    init(rules: [ScopedSheet.Rule], typefaces: EmbeddedTypefaces) {
        sheet.add(rules)
        self.typefaces = typefaces
    }

    package mutating func add(_ other: SharedStyles) {
        if sheet.isEmpty { sheet = other.sheet } else { sheet.add(other.sheet.rules) }
        for (name, typeface) in other.typefaces.all { typefaces.add(typeface, named: name) }
    }

    /// A font would have only the letters of one text.
    func hasOnlyTheRules(of other: SharedStyles) -> Bool {
        typefaces.all.isEmpty && sheet.rules == other.sheet.rules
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
