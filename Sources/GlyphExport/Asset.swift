import GlyphFiles
import GlyphScene
import GlyphSupport

/// A heading, written out.
public struct Asset: Sendable {
    /// The file's content.
    public let bytes: [UInt8]
    /// The size at which to show it, in CSS px.
    public let width, height: Int
    /// The accessible name, for `alt`.
    public let label: String

    package init(_ bytes: [UInt8], of scene: Scene) {
        self.bytes = bytes
        width = scene.size.width
        height = scene.size.height
        label = scene.label
    }

    /// The content of an SVG or HTML file; `nil` for a picture.
    public var text: String? { String(validating: bytes, as: UTF8.self) }

    /// The content of a file that is known to be text.
    package var markup: String { String(decoding: bytes, as: UTF8.self) }

    /// Writes the file whole or not at all: on a failure, what was at `path` is untouched.
    public func write(to path: String) throws(Diagnostic) {
        var transaction = FileTransaction([PlannedWrite(bytes, toNamedFile: path)], inputs: InputFiles())
        transaction.createsFolders = false
        try transaction.commit()
    }
}
