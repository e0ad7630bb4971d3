import CGlyphTemplates

/// A file from `templates/`, as it is compiled into the program.
package struct EmbeddedFile {
    private let file: GlyphTemplateFile

    /// The path within `templates/`.
    package var path: String { String(cString: file.path) }
    package var text: String { String(cString: file.text) }

    package static var all: [EmbeddedFile] {
        var count = 0
        let files = glyph_template_files(&count)
        return UnsafeBufferPointer(start: files, count: count).map(EmbeddedFile.init)
    }

    /// The YAML files directly in `folder`, each with its name less the extension.
    ///
    /// - Parameter folder: A path within `templates/` that ends in a slash, or "" for `templates/` itself.
    package static func yaml(in folder: String) -> [(name: String, file: EmbeddedFile)] {
        let fileExtension = ".yaml"
        return all.compactMap { file in
            let path = file.path
            guard path.hasPrefix(folder), path.hasSuffix(fileExtension) else { return nil }
            let name = path.dropFirst(folder.count).dropLast(fileExtension.count)
            let isInSubfolder = name.contains("/")
            return isInSubfolder ? nil : (String(name), file)
        }
    }
}
