import GlyphHeading
import GlyphKits

/// The files made for one heading.
package struct OutputBundle: Sendable {
    /// Each file with what it is for, such as "svg" or "dark".
    package var files: [(role: String, file: OutputFile)] = []
    package var width = 0
    package var height = 0
    package var label = ""
    /// What to paste into a page, to use the files.
    package var markup: String?

    /// The SVG to paste into a page, without its final line end.
    var inlineMarkup: String? {
        let markup = files.first { $0.role == "html" } ?? files.first { $0.role == "svg" }
        return markup.map { String(decoding: $0.file.bytes.dropLast(), as: UTF8.self) }
    }

    mutating func add(_ role: String, _ name: String, _ asset: Asset) {
        files.append((role, OutputFile(name, asset.bytes)))
        (width, height, label) = (asset.width, asset.height, asset.label)
    }
}
