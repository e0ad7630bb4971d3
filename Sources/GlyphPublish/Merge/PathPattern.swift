import GlyphKits
import GlyphRecords
import GlyphSupport

/// A path with fields in it, such as `out/{{id}}.gif`. No value can lead out of the folder before its first field.
package struct PathPattern: Sendable {
    /// The part of the path that has no field.
    package let folder: String
    private let rest: String

    /// The field that gives a name which cannot be guessed, unless a column has its name.
    static let hashName = "hash"
    /// What some system forbids in a name.
    private static let forbidden = #"/\:*?"<>|"#

    /// `nil` if the path has no field.
    package init?(_ path: String) {
        guard let first = Record.Field.all(in: path).first, let start = path.firstRange(of: first.spelling)
        else { return nil }
        let restStart =
            path[..<start.lowerBound].lastIndex(of: "/").map(path.index(after:)) ?? path.startIndex
        folder = String(path[..<restStart])
        rest = String(path[restStart...])
    }

    /// Those that need a column.
    var fields: [Record.Field] { Record.Field.all(in: rest).filter { $0.name.lowercased() != Self.hashName } }

    var hasHash: Bool { fields.count < Record.Field.all(in: rest).count }

    /// The path for one row, as seen from ``folder``.
    ///
    /// - Parameter hash: `nil` if the sheet has a column of that name.
    func path(for record: Record, hash: String?) throws(Diagnostic) -> String {
        let path = try Record.Field.replacing(in: rest) { field throws(Diagnostic) in
            if let hash, field.name.lowercased() == Self.hashName { return hash }
            return Self.harmless(try record.value(of: field))
        }
        for name in path.split(separator: "/", omittingEmptySubsequences: false)
        where (try? OutputFile.checked(name: String(name))) == nil {
            throw Diagnostic(
                "gives the name \(name.quoted), which no file can have",
                hint: "a name has 1 to 200 bytes, and does not start with a dot")
        }
        return path
    }

    /// A value with `_` for whatever could make it a path, or a hidden file.
    private static func harmless(_ value: String) -> String {
        let dots = value.unicodeScalars.prefix { $0 == "." }
        let others = value.unicodeScalars.dropFirst(dots.count).map { scalar in
            let text = String(scalar)
            return forbidden.unicodeScalars.contains(scalar) || text.printable != text ? "_" : text
        }
        return String(repeating: "_", count: dots.count) + others.joined()
    }
}
