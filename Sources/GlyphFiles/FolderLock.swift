import GlyphBase
import GlyphPlatform

/// Sole use of a folder, for as long as this object lives. Another process that wants it waits.
package final class FolderLock {
    private let descriptor: Int32
    private let path: String
    private let isNew: Bool

    /// Makes the folder if need be, and clears it of drafts that a killed process left behind.
    package init(_ folder: String) throws(Diagnostic) {
        let path = folder.isEmpty ? "." : folder
        let isNew = File.Status(of: path) == nil
        try Folder.create(path)
        let descriptor = open(path, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { throw File.failure(to: "open", path.quoted) }
        (self.descriptor, self.path, self.isNew) = (descriptor, path, isNew)
        // A file system with no locks gives an error, and the work goes on without one.
        while flock(descriptor, LOCK_EX) != 0, errno == EINTR {}
        try Folder.create(path)
        for name in Folder.names(in: path) ?? [] where name.hasPrefix(Draft.prefix) {
            unlink(Path.join(path, name))
        }
    }

    deinit {
        // This fails unless the folder is still empty, as after a failed first build.
        if isNew { rmdir(path) }
        close(descriptor)
    }
}
