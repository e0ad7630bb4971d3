import GlyphFiles
import GlyphKits
import GlyphSupport

/// The record of the files that were copied into a folder, by which the next run knows what it may replace and remove.
struct SiteCopy: Sendable {
    static let fileName = ".glyphcast-copy"

    private let folder: String
    /// The checksum of each file, by its path within the folder as a URL spells it.
    private var checksums: [String: String] = [:]

    init(in folder: String) {
        self.folder = folder
        guard let bytes = File.contents(ofRegularFile: Path.join(folder, Self.fileName)),
            Provenance(markOf: bytes) == .made
        else { return }
        for line in String(decoding: bytes, as: UTF8.self).split(whereSeparator: \.isNewline) {
            let words = line.split(separator: " ")
            if words.count == 2 { checksums[String(words[1])] = String(words[0]) }
        }
    }

    static func checksum(of bytes: [UInt8]) -> String { Fingerprint(bytes).text(length: 12) }

    func provenance(of bytes: [UInt8], at name: String) -> Provenance {
        guard let known = checksums[name.urlPath] else { return .foreign }
        return known == Self.checksum(of: bytes) ? .made : .edited
    }

    /// The copies of files that the site no longer has. A page that was withdrawn must not stay.
    func removals(keeping names: Set<String>) -> [PlannedRemoval] {
        guard !checksums.isEmpty else { return [] }
        return Folder.allFiles(in: folder).filter { !names.contains($0) && checksums[$0.urlPath] != nil }
            .compactMap { name in
                PlannedRemoval(Path.join(folder, name)) { provenance(of: $0, at: name) == .made }
            }
    }

    /// The record of a new copy.
    func write(listing files: [(name: String, checksum: String)]) -> PlannedWrite {
        let lines = files.map { "\($0.checksum) \($0.name.urlPath)\n" }.joined()
        return PlannedWrite(
            FileMark.appended(to: lines, between: "#", ""), to: Path.join(folder, Self.fileName),
            recognize: Provenance.init(markOf:))
    }
}
