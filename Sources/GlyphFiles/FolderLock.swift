import GlyphPlatform
import GlyphSupport

/// Sole use of a folder, for as long as this object lives. Another process that wants it waits.
package final class FolderLock: Sendable {
    private let descriptor: Int32
    /// The folder and those above it that had to be made, innermost first.
    private let newFolders: [String]

    /// Makes the folder if need be, and clears it of staged files that a killed process left behind.
    package init(_ folder: String) throws(Diagnostic) {
        let path = folder.isEmpty ? "." : folder
        let pathAndParents = sequence(first: path, next: Path.folder)
        newFolders = Array(pathAndParents.prefix { !$0.isEmpty && File.Status(of: $0) == nil })
        descriptor = try Self.lock(path)
        Drafts.removeAbandoned(in: path)
    }

    deinit {
        // This fails unless a folder is still empty, as after a failed first build.
        for folder in newFolders { rmdir(folder) }
        close(descriptor)
    }

    /// Waits for the lock. A holder that fails removes the folder that it made, and this then starts again.
    private static func lock(_ path: String) throws(Diagnostic) -> Int32 {
        while true {
            try Folder.create(path)
            let descriptor = open(path, O_RDONLY | O_CLOEXEC)
            if descriptor < 0, errno == ENOENT { continue }
            guard descriptor >= 0 else { throw File.failure(to: "open", path.quoted) }
            // A file system with no locks gives an error, and the work goes on without one.
            while flock(descriptor, LOCK_EX) != 0, errno == EINTR {}
            let locked = File.Status(descriptor: descriptor)
            if locked == nil || locked?.identity == File.Status(of: path)?.identity { return descriptor }
            close(descriptor)
        }
    }
}
