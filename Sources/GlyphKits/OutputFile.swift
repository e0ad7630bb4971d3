import GlyphExport
import GlyphFiles
import GlyphSupport

/// A file that Glyphcast has made.
public struct OutputFile: Sendable {
    /// The file's name, with no folder.
    public let name: String
    /// The file's content.
    public let bytes: [UInt8]

    package init(_ name: String, _ bytes: [UInt8]) {
        self.name = name
        self.bytes = bytes
    }

    /// Whether a mail client or an `<img>` can show it, or a `<video>`.
    package static func isPicture(named name: String) -> Bool {
        let medium = Path.fileExtension(of: name).flatMap(Format.init(fileExtension:))?.exporter.medium
        return medium != nil && medium != .fragment
    }

    /// Returns `name` if it can start the names of files on any system, and cannot leave their folder.
    package static func checked(name: String) throws(Diagnostic) -> String {
        let isPlain =
            name.allSatisfy { !#"/\:*?"<>|"#.contains($0) } && name.printable == name && name.trimmed == name
        guard isPlain, !name.isEmpty, name.first != ".", name.utf8.count <= 200 else {
            throw Diagnostic(
                "\(name.quoted) cannot name a file in the output folder",
                hint: "use letters, digits, - and _, with no slash or leading dot")
        }
        return name
    }
}
