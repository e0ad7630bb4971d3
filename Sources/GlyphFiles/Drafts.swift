import GlyphPlatform
import GlyphSupport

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
