/// The parts of POSIX paths. Nothing here touches the disk.
package enum Path {
    /// The folder that holds `path`; empty for a bare name.
    package static func folder(of path: String) -> String {
        guard let slash = path.utf8.lastIndex(of: UInt8(ascii: "/")) else { return "" }
        return String(
            decoding: slash == path.startIndex ? path.utf8[...slash] : path.utf8[..<slash], as: UTF8.self)
    }

    /// The last part of `path`.
    package static func name(of path: String) -> String {
        String(decoding: path.utf8.reversed().prefix { $0 != UInt8(ascii: "/") }.reversed(), as: UTF8.self)
    }

    /// The name, less its extension.
    package static func stem(of path: String) -> String {
        let name = name(of: path)
        return String(name[..<(name.lastIndex(of: ".") ?? name.endIndex)])
    }

    /// What follows the last dot of the name, in lower case.
    package static func fileExtension(of path: String) -> String? {
        let name = name(of: path)
        return name.lastIndex(of: ".").map { name[$0...].dropFirst().lowercased() }
    }

    /// The way from `folder` to `path`. Both are absolute, with no link, `.` or `..` in them.
    package static func relative(_ path: String, from folder: String) -> String {
        let target = path.split(separator: "/")
        let origin = folder.split(separator: "/")
        let sharedCount = zip(target, origin).prefix { $0 == $1 }.count
        let wayUp = Array(repeating: "..", count: origin.count - sharedCount)
        return (wayUp + target.dropFirst(sharedCount).map(String.init)).joined(separator: "/")
    }

    /// `path` as seen from `folder`. An absolute path stays as it is.
    package static func join(_ folder: String, _ path: String) -> String {
        if folder.isEmpty || path.utf8.first == UInt8(ascii: "/") { return path }
        return folder.utf8.last == UInt8(ascii: "/") ? folder + path : folder + "/" + path
    }
}
