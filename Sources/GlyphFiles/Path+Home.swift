import GlyphPlatform

extension Path {
    /// `path` with a leading `~` or `~user` read as a shell reads it. Any other path stays as it is.
    package static func expandingHome(_ path: String) -> String {
        guard path.hasPrefix("~") else { return path }
        let user = path.dropFirst().prefix { $0 != "/" }
        guard let home = homeFolder(of: String(user)) else { return path }
        return home + path[user.endIndex...]
    }

    /// An empty name means the user who runs the program.
    ///
    /// A shell goes by `HOME` first. `FileManager` goes by the account first, and so cannot be used.
    private static func homeFolder(of user: String) -> String? {
        if user.isEmpty, let home = getenv("HOME"), home.pointee != 0 { return String(cString: home) }
        return withUnsafeTemporaryAllocation(of: CChar.self, capacity: 16_384) { buffer in
            guard let storage = buffer.baseAddress else { return nil }
            var account = passwd()
            var found: UnsafeMutablePointer<passwd>?
            if user.isEmpty {
                getpwuid_r(getuid(), &account, storage, buffer.count, &found)
            } else {
                getpwnam_r(user, &account, storage, buffer.count, &found)
            }
            return found == nil ? nil : String(cString: account.pw_dir)
        }
    }
}
