import GlyphPlatform

/// The parts of POSIX paths. Nothing here touches the disk.
///
/// Messages and manifests show paths as they were typed, so paths are kept as strings. A `URL` would resolve
/// them against the working folder, and tidy their slashes.
package enum Path {
    private static let slash = UInt8(ascii: "/")

    /// The folder that holds `path`; empty for a bare name.
    package static func folder(of path: String) -> String {
        guard let lastSlash = path.utf8.lastIndex(of: slash) else { return "" }
        if lastSlash == path.startIndex { return "/" }
        return String(decoding: path.utf8[..<lastSlash], as: UTF8.self)
    }

    /// The last part of `path`.
    package static func name(of path: String) -> String {
        guard let lastSlash = path.utf8.lastIndex(of: slash) else { return path }
        return String(decoding: path.utf8[lastSlash...].dropFirst(), as: UTF8.self)
    }

    /// The name, less its extension.
    package static func stem(of path: String) -> String {
        let name = name(of: path)
        guard let dot = name.lastIndex(of: ".") else { return name }
        return String(name[..<dot])
    }

    /// What follows the last dot of the name, in lower case.
    package static func fileExtension(of path: String) -> String? {
        let name = name(of: path)
        guard let dot = name.lastIndex(of: ".") else { return nil }
        return name[dot...].dropFirst().lowercased()
    }

    /// The relative path from `folder` to `path`. Both are absolute, with no symbolic link, `.` or `..` in them.
    package static func relative(_ path: String, from folder: String) -> String {
        let target = path.split(separator: "/")
        let origin = folder.split(separator: "/")
        let sharedCount = zip(target, origin).prefix { $0 == $1 }.count
        let wayUp = Array(repeating: "..", count: origin.count - sharedCount)
        return (wayUp + target.dropFirst(sharedCount).map(String.init)).joined(separator: "/")
    }

    /// Appends `path` to `folder`. An absolute path stays as it is.
    package static func join(_ folder: String, _ path: String) -> String {
        if folder.isEmpty || path.utf8.first == slash { return path }
        return folder.utf8.last == slash ? folder + path : folder + "/" + path
    }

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
