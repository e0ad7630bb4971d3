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
