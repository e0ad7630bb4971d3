import GlyphSupport

/// The files that one job reads. A ``FileTransaction`` never replaces or removes them.
package final class InputFiles: Sendable {
    private let noted = Locked<Set<String>>([])
    private let hasReadStandardInput = Locked(false)
    private let access: FileAccess

    package init(access: FileAccess = .anywhere) { self.access = access }

    /// The paths as they were given, in order.
    package var paths: [String] { noted.withLock { $0.sorted() } }

    /// Records a file that the job depends on, and that something else will open.
    package func add(_ path: String) {
        noted.withLock { paths in _ = paths.insert(path) }
    }

    /// Refuses a file that the job may not read, and records any other.
    package func admit(_ path: String) throws(Diagnostic) {
        try access.check(path)
        add(path)
    }

    /// The bytes of the file at `path`, refused if there are more than `limit`.
    package func read(_ path: String, limit: Int) throws(Diagnostic) -> [UInt8] {
        try admit(path)
        return try File.read(path, limit: limit)
    }

    /// All of standard input, which a shell may have connected to a file.
    package func readStandardInput(limit: Int) throws(Diagnostic) -> [UInt8] {
        hasReadStandardInput.withLock { $0 = true }
        return try Stream.input.readAll(limit: limit)
    }

    /// What a message calls each input that is a regular file now.
    var descriptions: [File.Identity: String] {
        var descriptions: [File.Identity: String] = [:]
        if hasReadStandardInput.withLock({ $0 }), let status = Stream.input.status, status.isRegularFile {
            descriptions[status.identity] = "standard input"
        }
        for path in paths {
            if let status = File.Status(of: path), status.isRegularFile {
                descriptions[status.identity] = path.quoted
            }
        }
        return descriptions
    }
}

/// Which of the user's files a job may read. Installed and built-in fonts are always allowed.
package enum FileAccess: Sendable {
    case anywhere
    case nowhere
    /// Only files that really lie in this folder, however deep, once links are followed.
    case within(folder: String)

    /// Refuses a path that is out of bounds, without saying whether there is such a file.
    func check(_ path: String) throws(Diagnostic) {
        if case .anywhere = self { return }
        let refusal = Diagnostic("\(path.quoted) is not among the files that may be read")
        guard case .within(let folder) = self else { throw refusal }
        let liesInside = Folder.contains(try File.checked(path), in: folder)
        // A link that leads nowhere seems to lie inside. Any other answer for it would tell what is missing outside.
        let exists = File.Status(of: path) != nil
        guard liesInside, exists else { throw refusal }
    }
}
