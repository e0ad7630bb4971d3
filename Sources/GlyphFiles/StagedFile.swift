import GlyphPlatform
import GlyphSupport

/// New content for a file, written beside it, that takes its place all at once or is thrown away.
///
/// A symbolic link stays, and its target is replaced. A device or a pipe is written to directly, on ``commit()``.
///
/// Foundation's atomic write writes and renames in one call, so it cannot stage all files before it replaces any.
final class StagedFile: Sendable {
    private enum Content {
        case staged(temporary: String, target: String)
        case direct([UInt8])
    }

    private let path: String
    private let content: Content

    /// - Parameter model: The file whose permissions it gets, in the place of the one that it replaces.
    init(_ bytes: [UInt8], for path: String, like model: File.Status? = nil) throws(Diagnostic) {
        self.path = try File.checked(path)
        let existing = File.Status(of: path)
        let isSpecialFile = existing?.isRegularFile == false
        if isSpecialFile || Stream(standardPath: path) != nil {
            content = .direct(bytes)
            return
        }
        // Renaming over a read-only file would succeed, against its owner's wish.
        guard existing == nil || access(path, W_OK) == 0 else { throw File.failure(to: "write", path.quoted) }
        let target = try File.followingLinks(path)
        let temporary = Drafts.newPath(in: Path.folder(of: target))
        // From here on, an error runs `deinit`, which removes the temporary file.
        content = .staged(temporary: temporary, target: target)
        let descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
        guard descriptor >= 0 else { throw File.failure(to: "write", path.quoted) }
        if let existing {
            // Only root may change a file's owner. For anyone else this fails, which does no harm.
            _ = fchown(descriptor, existing.owner, existing.group)
        }
        // A copy must stay writable, or the next run could not replace it.
        if let permissions = model.map({ $0.permissions & 0o777 | S_IWUSR }) ?? existing?.permissions {
            fchmod(descriptor, permissions)
        }
        try Self.write(bytes, toAndClose: descriptor, path: path)
    }

    deinit {
        if case .staged(let temporary, _) = content { unlink(temporary) }
    }

    func commit() throws(Diagnostic) {
        switch content {
        case .staged(let temporary, let target):
            guard rename(temporary, target) == 0 else { throw File.failure(to: "write", path.quoted) }
        case .direct(let bytes):
            if let stream = Stream(standardPath: path) { return try stream.write(bytes) }
            let descriptor = open(path, O_WRONLY | O_CLOEXEC)
            guard descriptor >= 0 else { throw File.failure(to: "write", path.quoted) }
            try Self.write(bytes, toAndClose: descriptor, path: path)
        }
    }

    private static func write(_ bytes: [UInt8], toAndClose descriptor: Int32, path: String) throws(Diagnostic)
    {
        let stream = Stream(descriptor, name: path.quoted)
        let result = Result { () throws(Diagnostic) in try stream.write(bytes) }
        // Some file systems report a full disk only when the file is closed.
        guard close(descriptor) == 0 else { throw File.failure(to: "write", path.quoted) }
        try result.get()
    }
}

/// The hidden files in which new content waits to take its place. A name tells which process wrote the draft, so a
/// later one can clear away what a killed one left.
enum Drafts {
    private static let prefix = ".glyphcast-draft-"
    /// In a container, each run may have the process id of the one before. This tells them apart.
    private static let runName = randomWord()
    private static let clearedFolders = Locked<Set<String>>([])

    /// The path for a new draft. The first in a folder clears that.
    static func newPath(in folder: String) -> String {
        if clearedFolders.withLock({ $0.insert(folder).inserted }) { removeAbandoned(in: folder) }
        return Path.join(folder, "\(prefix)\(getpid())-\(runName)-\(randomWord())")
    }

    /// It reads the folder itself, as `FileManager` would make a string of every name in it.
    static func removeAbandoned(in folder: String) {
        guard let listing = opendir(folder.isEmpty ? "." : folder) else { return }
        defer { closedir(listing) }
        while let entry = readdir(listing) {
            guard entry.pointee.d_name.0 == CChar(UInt8(ascii: ".")) else { continue }
            let name = withUnsafeBytes(of: &entry.pointee.d_name) { bytes in
                String(decoding: bytes.prefix { $0 != 0 }, as: UTF8.self)
            }
            if isAbandoned(name) { unlink(Path.join(folder, name)) }
        }
    }

    private static func isAbandoned(_ name: String) -> Bool {
        let parts = name.dropFirst(prefix.count).split(separator: "-")
        guard name.hasPrefix(prefix), parts.count == 3, let writer = pid_t(parts[0]), writer > 0,
            parts.dropFirst().allSatisfy({ $0.count == runName.count })
        else { return false }
        if writer == getpid() { return parts[1] != runName }
        // No signal is sent. The call only tells whether there is such a process.
        return kill(writer, 0) != 0 && errno == ESRCH
    }

    /// The top bit is set, so that the number always has 13 digits.
    private static func randomWord() -> String {
        String(UInt64.random(in: (1 << 63)...UInt64.max), radix: 36)
    }
}
