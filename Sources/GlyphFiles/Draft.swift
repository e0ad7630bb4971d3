import GlyphBase
import GlyphPlatform

/// New content for a file, written beside it, that takes its place all at once or is thrown away.
///
/// A link is followed and kept. A device or a pipe is written to directly, on ``commit()``.
package final class Draft: Sendable {
    private enum Content {
        case staged(temporary: String, target: String)
        case direct([UInt8])
    }

    /// What the names of drafts start with.
    package static let prefix = ".glyphcast-draft-"

    private let path: String
    private let content: Content

    package init(_ bytes: [UInt8], for path: String) throws(Diagnostic) {
        self.path = try File.checked(path)
        let existing = File.Status(of: path)
        guard existing?.isFolder != true else {
            throw Diagnostic("cannot write \(path.quoted): it is a folder")
        }
        guard existing?.isRegularFile != false, Stream(standardPath: path) == nil else {
            content = .direct(bytes)
            return
        }
        // Renaming over a read-only file would succeed, against its owner's wish.
        guard existing == nil || access(path, W_OK) == 0 else { throw File.failure(to: "write", path.quoted) }
        let target = try Self.resolvingLinks(path)
        let temporary = Path.join(
            Path.folder(of: target), Self.prefix + String(UInt64.random(in: 0 ... .max), radix: 36))
        // From here on, an error runs `deinit`, which removes the draft.
        content = .staged(temporary: temporary, target: target)
        let descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
        guard descriptor >= 0 else { throw File.failure(to: "write", path.quoted) }
        if let existing {
            // Only root may give a file away, and for anyone else it stays their own.
            _ = fchown(descriptor, existing.owner.user, existing.owner.group)
            fchmod(descriptor, existing.permissions)
        }
        try Self.write(bytes, toAndClose: descriptor, path: path)
    }

    deinit {
        if case .staged(let temporary, _) = content { unlink(temporary) }
    }

    package func commit() throws(Diagnostic) {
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
        let result = Result { () throws(Diagnostic) in try Stream(descriptor, name: path.quoted).write(bytes)
        }
        // Some file systems report a full disk only now.
        guard close(descriptor) == 0 else { throw File.failure(to: "write", path.quoted) }
        try result.get()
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
