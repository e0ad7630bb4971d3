import Foundation

/// A temporary folder that goes away with this object.
package final class Folder: Sendable {
    package let path = NSTemporaryDirectory() + "glyphcast-test-" + UUID().uuidString

    package init() throws {
        try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
    }

    deinit { try? FileManager.default.removeItem(atPath: path) }

    package subscript(name: String) -> String { "\(path)/\(name)" }

    /// Writes a file, and any folders above it. Returns its path.
    @discardableResult
    package func write(_ name: String, _ bytes: [UInt8]) throws -> String {
        let url = URL(fileURLWithPath: self[name])
        try FileManager.default.createDirectory(
            at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
        try Data(bytes).write(to: url)
        return self[name]
    }

    @discardableResult
    package func write(_ name: String, _ text: String) throws -> String { try write(name, Array(text.utf8)) }

    /// Makes a symbolic link. `target` is as seen from the link's folder.
    package func link(_ name: String, to target: String) throws {
        try FileManager.default.createSymbolicLink(atPath: self[name], withDestinationPath: target)
    }

    package func move(_ name: String, to newName: String) throws {
        try FileManager.default.moveItem(atPath: self[name], toPath: self[newName])
    }

    package func remove(_ name: String) throws { try FileManager.default.removeItem(atPath: self[name]) }
    package func has(_ name: String) -> Bool { FileManager.default.fileExists(atPath: self[name]) }

    /// Copies in the files of a folder of the checkout.
    package func copy(contentsOf source: String) throws {
        for name in try Project.files(in: source) {
            try write(name, [UInt8](contentsOf: "\(Project.root)/\(source)/\(name)"))
        }
    }

    /// The bytes of every file, by its path.
    package func snapshot() throws -> [String: [UInt8]] {
        Dictionary(uniqueKeysWithValues: try files().map { ($0, try bytes($0)) })
    }

    package func bytes(_ name: String) throws -> [UInt8] { try [UInt8](contentsOf: self[name]) }
    package func text(_ name: String) throws -> String { String(decoding: try bytes(name), as: UTF8.self) }
    package func files(in name: String = "") throws -> [String] { try Self.files(in: self[name]) }

    static func files(in path: String) throws -> [String] {
        try FileManager.default.subpathsOfDirectory(atPath: path).filter { name in
            var isFolder: ObjCBool = false
            return FileManager.default.fileExists(atPath: "\(path)/\(name)", isDirectory: &isFolder)
                && !isFolder.boolValue
        }.sorted()
    }

    /// A Fontconfig file under which only `fonts` are installed. Returns its path.
    package func fontConfiguration(with fonts: [String]) throws -> String {
        for (index, font) in fonts.enumerated() { try write("fonts/\(index).ttf", [UInt8](contentsOf: font)) }
        // Slight hinting is what desktops set. With full hinting, Firefox snaps even rotated text to whole pixels.
        let hinting = "<match><edit name='hintstyle'><const>hintslight</const></edit></match>"
        return try write(
            "fonts.conf",
            "<fontconfig>\(hinting)<dir>\(self["fonts"])</dir><cachedir>\(self["cache"])</cachedir></fontconfig>"
        )
    }
}

extension [UInt8] {
    package init(contentsOf path: String) throws {
        // `Data(contentsOf:)` leaks on an empty file, which would hide leaks of our own.
        self.init(try FileHandle(forReadingFrom: URL(fileURLWithPath: path)).readToEnd() ?? Data())
    }
}
