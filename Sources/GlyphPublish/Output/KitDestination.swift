import GlyphFiles
import GlyphKits
import GlyphSupport

/// Where the files of one kit go: into the folder that the user gave, or beside the file and under its name.
package struct KitDestination {
    package let folder: String
    /// What the files' names start with.
    package let stem: String
    /// The one file that the user has named, if any.
    private let namedPath: String?

    package init(_ name: OutputName) throws(Diagnostic) {
        if name.isExistingFolder || name.format == nil {
            folder = name.path
            stem = EmailKit.Options().name
            namedPath = nil
        } else {
            folder = Path.folder(of: name.path)
            stem = try OutputFile.checked(name: Path.stem(of: name.path))
            namedPath = Path.join(folder, Path.name(of: name.path))
        }
    }

    package func transaction(writing bundle: OutputBundle, inputs: InputFiles, isForced: Bool)
        -> FileTransaction
    {
        bundle.files.transaction(into: folder, namedPath: namedPath, inputs: inputs, isForced: isForced)
    }
}

extension OutputName {
    package var isExistingFolder: Bool { File.Status(of: path)?.isFolder == true }
}
