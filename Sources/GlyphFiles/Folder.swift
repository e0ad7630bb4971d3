import GlyphPlatform
import GlyphSupport

package enum Folder {
    /// The files within `path` that have one of the extensions, in order, however deep.
    ///
    /// Hidden entries and links to folders are passed over. A folder that cannot be listed is returned as
    /// if it were a file, so that reading it gives the reason.
    package static func files(in path: String, withExtensions extensions: [String]) -> [String] {
        guard let names = names(in: path) else { return [path] }
        return names.filter { !$0.hasPrefix(".") }.flatMap { name -> [String] in
            let child = Path.join(path, name)
            if File.Status(of: child, followingLinks: false)?.isFolder == true {
                return files(in: child, withExtensions: extensions)
            }
            return extensions.contains(Path.fileExtension(of: name) ?? "")
                && File.Status(of: child)?.isRegularFile != false ? [child] : []
        }
    }

    /// The names in a folder, in order; `nil` if it cannot be listed.
    package static func names(in path: String) -> [String]? {
        guard let handle = opendir(path) else { return nil }
        defer { closedir(handle) }
        var names: [String] = []
        while let entry = readdir(handle) {
            // An entry is only as long as its name needs, so the whole array must not be copied.
            let start = UnsafeRawPointer(entry) + (MemoryLayout<dirent>.offset(of: \.d_name) ?? 0)
            names.append(String(cString: start.assumingMemoryBound(to: CChar.self)))
        }
        return names.filter { $0 != "." && $0 != ".." }.sorted()
    }

    /// The absolute path of a folder, with no link, `.` or `..` in it. The folder need not be there yet.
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

    /// Makes the folder, and any above it, unless it is there.
    package static func create(_ path: String) throws(Diagnostic) {
        guard !path.isEmpty, File.Status(of: path)?.isFolder != true else { return }
        if File.Status(of: path) == nil { try create(Path.folder(of: path)) }
        guard
            mkdir(try File.checked(path), 0o777) == 0
                || errno == EEXIST && File.Status(of: path)?.isFolder == true
        else {
            throw File.failure(to: "make the folder", path.quoted)
        }
    }
}
