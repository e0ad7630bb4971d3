import GlyphFiles
import GlyphRaster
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

extension [OutputFile] {
    /// Writes the files into a folder, making it if need be, and replaces any that have their names.
    ///
    /// If one cannot be written, none is replaced.
    public func write(to folder: String) throws(Diagnostic) {
        try Folder.create(folder)
        let writes = map { PlannedWrite($0.bytes, toNamedFile: Path.join(folder, $0.name)) }
        try FileTransaction(writes, inputs: InputFiles()).commit()
    }

    /// Plans to write a kit that has no manifest into a folder.
    ///
    /// - Parameter namedPath: The one file that the user has named, if any.
    package func plannedWrites(into folder: String, namedPath: String? = nil) -> [PlannedWrite] {
        // A kit of pictures alone has no markup to vouch for them when it is run again.
        let needsSignatures = !contains { ["svg", "html"].contains(Path.fileExtension(of: $0.name)) }
        return map { file in
            let path = Path.join(folder, file.name)
            guard path != namedPath else { return PlannedWrite(file.bytes, toNamedFile: path) }
            let bytes = needsSignatures ? PictureSignature.signed(file.bytes) : file.bytes
            return PlannedWrite(bytes, to: path) { oldBytes in
                if oldBytes == file.bytes { return .made }
                if needsSignatures, let twin = first(where: { $0.name != file.name }),
                    OwnOutput.isUnsignedTwin(oldBytes, of: Path.join(folder, twin.name))
                {
                    return .made
                }
                return OwnOutput.provenance(of: oldBytes, at: path)
            }
        }
    }
}
