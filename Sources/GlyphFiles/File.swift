import GlyphPlatform
import GlyphSupport

/// Whole-file reads, with errors that name the file and the cause. Writes go through a ``FileTransaction``.
///
/// It makes the system calls itself, because `Data(contentsOf:)` has no limit on size.
package enum File {
    /// The bytes of the file at `path`, refused if there are more than `limit`.
    package static func read(_ path: String, limit: Int) throws(Diagnostic) -> [UInt8] {
        let descriptor = open(try checked(path), O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else {
            var fault = failure(to: "read", path.quoted)
            fault.offendingText = path
            throw fault
        }
        defer { close(descriptor) }
        return try Stream(descriptor, name: path.quoted).readAll(limit: limit)
    }

    /// The bytes at `path`; `nil` unless it is a regular file that can be read. A pipe is never waited for.
    package static func contents(ofRegularFile path: String) -> [UInt8]? {
        guard Status(of: path)?.isRegularFile == true else { return nil }
        return try? read(path, limit: Limits.outputFileBytes)
    }

    /// Where `path` leads, even if nothing is there yet.
    static func followingLinks(_ path: String) throws(Diagnostic) -> String {
        var current = path
        for _ in 0..<mostLinksInPath {
            guard let target = target(ofLink: current) else { return current }
            current = Path.join(Path.folder(of: current), target)
        }
        throw Diagnostic("cannot write \(path.quoted): its links form a loop")
    }

    /// Linux gives up after this many too.
    private static let mostLinksInPath = 40

    private static func target(ofLink path: String) -> String? {
        // Most paths are not links, and asking first spares the cost of Foundation's error.
        guard Status(of: path, followingLinks: false)?.isLink == true else { return nil }
        return try? FileManager.default.destinationOfSymbolicLink(atPath: path)
    }

    static func remove(_ path: String) throws(Diagnostic) {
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

    /// What all the names of one file have in common.
    package struct Identity: Hashable, Sendable {
        let device: dev_t
        let inode: ino_t
    }

    /// What the file system knows about a path.
    ///
    /// `FileManager`'s attributes do not follow links, cannot be had for a descriptor, and round off the time.
    package struct Status: Sendable {
        private var info = stat()

        /// `nil` if nothing can be reached at `path`.
        package init?(of path: String, followingLinks: Bool = true) {
            guard !path.utf8.contains(0) else { return nil }
            let result = followingLinks ? stat(path, &info) : lstat(path, &info)
            guard result == 0 else { return nil }
        }

        init?(descriptor: Int32) {
            guard fstat(descriptor, &info) == 0 else { return nil }
        }

        package var isRegularFile: Bool { info.st_mode & S_IFMT == S_IFREG }
        package var isFolder: Bool { info.st_mode & S_IFMT == S_IFDIR }
        var isLink: Bool { info.st_mode & S_IFMT == S_IFLNK }
        package var size: Int { Int(info.st_size) }
        /// What differs once the file has been written to or replaced.
        package var stamp: [Int] {
            #if canImport(Darwin)
            let time = info.st_mtimespec
            #else
            let time = info.st_mtim
            #endif
            return [time.tv_sec, time.tv_nsec, size, Int(truncatingIfNeeded: info.st_ino)]
        }

        var owner: uid_t { info.st_uid }
        var group: gid_t { info.st_gid }
        var permissions: mode_t { info.st_mode & 0o777 }

        package var identity: Identity { Identity(device: info.st_dev, inode: info.st_ino) }
    }
}
