import CGlyphTemplates

/// A file from `templates/`, as it is compiled into the program.
package struct EmbeddedFile {
    private let file: GlyphTemplateFile

    package static var all: [EmbeddedFile] {
        var count = 0
        let files = glyph_template_files(&count)
        return UnsafeBufferPointer(start: files, count: count).map(EmbeddedFile.init)
    }

    /// The YAML files directly in `folder`, by name. The folder is empty or ends in a slash.
    package static func yaml(in folder: String) -> [(name: String, file: EmbeddedFile)] {
        all.compactMap { file in
            let name = file.path.dropFirst(folder.count)
            guard file.path.hasPrefix(folder), name.hasSuffix(".yaml"), !name.contains("/") else {
                return nil
            }
            return (String(name.dropLast(5)), file)
        }
    }

    /// The path within `templates/`.
    package var path: String { String(cString: file.path) }
    package var text: String { String(cString: file.text) }
}
