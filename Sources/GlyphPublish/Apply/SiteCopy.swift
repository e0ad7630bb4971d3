import GlyphFiles
import GlyphKits
import GlyphSupport

/// The record of the files that were copied into a folder, by which the next run knows what it may replace and remove.
struct SiteCopy: Sendable {
    private static let fileName = ".glyphcast-copy"

    let folder: String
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

    /// Forgets the files that the site no longer has, and returns their removal. A page that was withdrawn must not stay.
    mutating func withdraw(allBut names: Set<String>) -> Warned<[PlannedRemoval]> {
        var removals = Warned([PlannedRemoval]())
        guard !checksums.isEmpty else { return removals }
        var edited: [String: String] = [:]
        for name in Folder.allFiles(in: folder, entering: { $0 != ".git" }) where !names.contains(name) {
            guard let checksum = checksums[name.urlPath] else { continue }
            let path = Path.join(folder, name)
            if let removal = PlannedRemoval(path, if: { Self.checksum(of: $0) == checksum }) {
                removals.output.append(removal)
            } else {
                edited[name.urlPath] = checksum
                removals.warnings.append(
                    Diagnostic(
                        "\(path.quoted) is no longer in the site, but stays, as somebody has edited it"))
            }
        }
        checksums = edited
        return removals
    }

    /// The record, with some more files.
    func record(adding files: [(name: String, checksum: String)]) -> PlannedWrite {
        let all = checksums.merging(files.map { ($0.name.urlPath, $0.checksum) }) { $1 }
        let lines = all.sorted { $0.key < $1.key }.map { "\($0.value) \($0.key)\n" }.joined()
        return PlannedWrite(
            FileMark.appended(to: lines, between: "#", ""), to: Path.join(folder, Self.fileName),
            recognize: Provenance.init(markOf:))
    }
}
