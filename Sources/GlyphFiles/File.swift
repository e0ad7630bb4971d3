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
    ///
    /// A link is followed and kept. A device or a pipe is written to directly.
    package static func write(_ bytes: [UInt8], to path: String) throws(Diagnostic) {
        if let stream = Stream(standardPath: path) { return try stream.write(bytes) }
        let existing = Status(of: try checked(path))
        if let existing, !existing.isRegularFile {
            let descriptor = open(path, O_WRONLY | O_CLOEXEC)
            guard descriptor >= 0 else { throw failure(to: "write", path.quoted) }
            defer { close(descriptor) }
            return try Stream(descriptor, name: path.quoted).write(bytes)
        }
        // Renaming over a read-only file would succeed, against its owner's wish.
        guard existing == nil || access(path, W_OK) == 0 else { throw failure(to: "write", path.quoted) }
        let target = try resolvingLinks(path)
        let draft = Path.join(Path.folder(of: target), ".glyphcast-\(UInt64.random(in: 0 ... .max)).tmp")
        let descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
        guard descriptor >= 0 else { throw failure(to: "write", path.quoted) }
        defer { unlink(draft) }
        if let existing { fchmod(descriptor, existing.permissions) }
        do {
            try Stream(descriptor, name: path.quoted).write(bytes)
        } catch {
            close(descriptor)
            throw error
        }
        guard close(descriptor) == 0, rename(draft, target) == 0 else {
            throw failure(to: "write", path.quoted)
        }
    }

    /// The error for the system call that has just failed.
    static func failure(to verb: String, _ name: @autoclosure () -> String) -> Diagnostic {
        let code = errno
        let reason =
            switch code {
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

    /// Where `path` leads, even if nothing is there yet.
    private static func resolvingLinks(_ path: String) throws(Diagnostic) -> String {
        var current = path
        var buffer = [CChar](repeating: 0, count: Int(PATH_MAX))
        for _ in 0..<40 {
            let length = readlink(current, &buffer, buffer.count)
            guard length >= 0 else { return current }
            let target = String(decoding: buffer[..<length].map(UInt8.init(bitPattern:)), as: UTF8.self)
            current = Path.join(Path.folder(of: current), target)
        }
        throw Diagnostic("cannot write \(path.quoted): its links form a loop")
    }
}
