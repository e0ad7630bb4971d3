import GlyphPlatform
import GlyphSupport

/// Lists, resolves and makes folders.
package enum Folder {
    /// The files within `path` that have one of the extensions, in order, however deep.
    ///
    /// Hidden entries and links to folders are passed over. A folder that cannot be listed is returned as
    /// if it were a file, so that reading it gives the reason.
    package static func files(in path: String, withExtensions extensions: [String]) -> [String] {
        guard let names = names(in: path) else { return [path] }
        let visible = files(among: names, in: path, entering: { !$0.hasPrefix(".") })
        return visible.map { Path.join(path, $0) }.filter { file in
            // A folder that cannot be listed and a broken link are kept, so that reading them gives the reason.
            if File.Status(of: file, followingLinks: false)?.isFolder == true { return true }
            let isWanted = extensions.contains(Path.fileExtension(of: file) ?? "")
            return isWanted && File.Status(of: file)?.isRegularFile != false
        }
    }

    /// The paths within a folder of all that is no folder, in order, however deep. Links are not followed, and a folder
    /// that cannot be listed is returned as if it were a file.
    ///
    /// - Parameter isWanted: Is given the name of each file and each folder.
    package static func allFiles(in path: String, entering isWanted: (String) -> Bool) -> [String] {
        files(among: names(in: path) ?? [], in: path, entering: isWanted)
    }

    private static func files(among names: [String], in path: String, entering isWanted: (String) -> Bool)
        -> [String]
    {
        names.filter(isWanted).flatMap { name -> [String] in
            let child = Path.join(path, name)
            guard File.Status(of: child, followingLinks: false)?.isFolder == true,
                let inner = Self.names(in: child)
            else {
                return [name]
            }
            return files(among: inner, in: child, entering: isWanted).map { Path.join(name, $0) }
        }
    }

    package static func removeIfEmpty(_ path: String) { rmdir(path) }

    /// The names in a folder, in order; `nil` if it cannot be listed.
    package static func names(in path: String) -> [String]? {
        try? FileManager.default.contentsOfDirectory(atPath: path).sorted()
    }

    /// The absolute path of a folder, with no link, `.` or `..` in it. The folder need not be there yet.
    ///
    /// Foundation's `resolvingSymlinksInPath` follows no link at all in a path whose end is missing.
    package static func realPath(of path: String) -> String {
        if let resolved = realpath(path.isEmpty ? "." : path, nil) {
            defer { free(resolved) }
            return String(cString: resolved)
        }
        let parent = Path.folder(of: path)
        guard parent != path else { return path }
        switch Path.name(of: path) {
        case "", ".": return realPath(of: parent)
        case "..": return Path.folder(of: realPath(of: parent))
        case let name: return Path.join(realPath(of: parent), name)
        }
    }

    /// Whether a path leads to a folder or into it, once links are followed. Neither need be there yet.
    package static func contains(_ path: String, in folder: String) -> Bool {
        // The final slash keeps "/fonts-old" from passing as a part of "/fonts". Strings that differ only in how an
        // accent is composed are equal, but they name different folders.
        Path.join(realPath(of: path), "").utf8.starts(with: Path.join(realPath(of: folder), "").utf8)
    }

    /// Makes the folder, and any above it, unless it is there.
    ///
    /// The error gives the system's reason, which `FileManager` would bury in an untyped dictionary.
    package static func create(_ path: String) throws(Diagnostic) {
        guard !path.isEmpty, !isFolder(path) else { return }
        if File.Status(of: path) == nil { try create(Path.folder(of: path)) }
        if mkdir(try File.checked(path), 0o777) == 0 { return }
        // Another process may have made it meanwhile.
        if errno == EEXIST, isFolder(path) { return }
        throw File.failure(to: "make the folder", path.quoted)
    }

    private static func isFolder(_ path: String) -> Bool { File.Status(of: path)?.isFolder == true }
}
