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
}
