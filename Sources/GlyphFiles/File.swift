import GlyphBase
import GlyphPlatform

/// Whole-file reads and writes, with errors that name the file and the cause.
package enum File {
    /// The bytes of the file at `path`, refused if there are more than `limit`.
    package static func read(_ path: String, limit: Int) throws(Diagnostic) -> [UInt8] {
        let descriptor = open(try checked(path), O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { throw failure(to: "read", path.quoted) }
        defer { close(descriptor) }
        return try Stream(descriptor, name: path.quoted).readAll(limit: limit)
    }

    /// Writes the file whole or not at all: on a failure, what was at `path` is untouched.
    package static func write(_ bytes: [UInt8], to path: String) throws(Diagnostic) {
        try Draft(bytes, for: path).commit()
    }

    /// Writes several files, making their folders if need be. If one cannot be written, none is replaced.
    package static func write(_ files: [(path: String, bytes: [UInt8])]) throws(Diagnostic) {
        let drafts = try files.map { file throws(Diagnostic) in
            try Folder.create(Path.folder(of: file.path))
            return try Draft(file.bytes, for: file.path)
        }
        for draft in drafts { try draft.commit() }
    }

    package static func remove(_ path: String) throws(Diagnostic) {
        guard unlink(try checked(path)) == 0 || errno == ENOENT else {
            throw failure(to: "remove", path.quoted)
        }
    }

    /// The error for the system call that has just failed.
    static func failure(to verb: String, _ name: @autoclosure () -> String) -> Diagnostic {
        let code = errno
        let reason =
            switch code {
            // A name from a folder's listing has been repaired if it was not UTF-8.
            case ENOENT where name().unicodeScalars.contains("\u{FFFD}"): "its name is not UTF-8"
            case ENOENT: verb == "write" ? "its folder does not exist" : "there is no such file"
            case EISDIR: "it is a folder"
            default: String(cString: strerror(code)).lowercased()
            }
        return Diagnostic("cannot \(verb) \(name()): \(reason)")
    }

    /// C would cut a path short at a null character, and so name another file.
    static func checked(_ path: String) throws(Diagnostic) -> String {
        guard !path.isEmpty, !path.utf8.contains(0) else {
            throw Diagnostic("\(path.quoted) is not a file name")
        }
        return path
    }
}
