import GlyphSupport

extension YAMLDocument {
    /// Parses one YAML or JSON document in UTF-8 or UTF-16.
    package init(bytes: [UInt8], file: String) throws(Diagnostic) {
        var composer = try Composer(text: String(savedText: bytes, name: file.quoted), file: file)
        let root = try composer.document()
        self.init(root: root, unusedAnchors: composer.unusedAnchors)
    }
}
