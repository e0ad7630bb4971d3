import GlyphFiles
import GlyphYAML

/// `headings.json`: what a build has made, for page templates and for the next build.
struct Manifest {
    struct Record: Sendable {
        let name: String
        let hash: String
        /// Each file's role, name and checksum.
        let files: [(role: String, name: String, checksum: String)]
        let width, height: Int
        let label: String
        let markup: String?
        /// The inline SVG, kept only if a data file needs it.
        let inline: String?
    }

    static let fileName = "headings.json"

    let records: [Record]

    func bytes(includingInline: Bool) -> [UInt8] {
        let headings = records.map { record in
            let image = ["svg", "gif", "apng", "png"].lazy.compactMap { role in
                record.files.first { $0.role == role }?.name
            }.first
            let optional = [
                ("image", image), ("markup", record.markup),
                ("inline", includingInline ? record.inline : nil),
            ]
            let members: [(String, JSON)] = [
                ("alt", JSON(record.label)), ("width", JSON(record.width)), ("height", JSON(record.height)),
                ("hash", JSON(record.hash)),
                ("files", .object(record.files.map { ($0.role, JSON($0.name)) })),
            ]
            return (
                record.name,
                JSON.object(members + optional.compactMap { key, text in text.map { (key, JSON($0)) } })
            )
        }
        let checksums = records.flatMap(\.files).map { ($0.name, JSON($0.checksum)) }
        return Array(
            JSON(["version": JSON(1), "headings": .object(headings), "checksums": .object(checksums)]).text
                .utf8)
    }

    /// The files in `folder` that an earlier build made, that nobody has changed since, and that are not in `kept`.
    static func leftovers(in folder: String, previous: [UInt8], kept: Set<String>) -> [String] {
        guard
            let old = try? YAML(bytes: previous, file: fileName).entries(for: fileName).first(where: {
                $0.key == "checksums"
            })?.value.entries(for: fileName)
        else { return [] }
        return old.filter { entry in
            // The manifest may have been edited, so it is trusted to name nothing outside the folder.
            guard !kept.contains(entry.key), Path.name(of: entry.key) == entry.key,
                File.Status(of: Path.join(folder, entry.key))?.isRegularFile == true,
                let bytes = try? File.read(Path.join(folder, entry.key), limit: 1 << 30)
            else { return false }
            return (try? entry.value.text(for: entry.key)) == checksum(bytes)
        }.map(\.key)
    }

    static func isManifest(_ bytes: [UInt8]) -> Bool {
        bytes.starts(with: "{".utf8)
            && bytes.split(separator: 0x0A).contains { $0.starts(with: #"  "checksums":"#.utf8) }
    }

    static func checksum(_ bytes: [UInt8]) -> String { Fingerprint(bytes).text(length: 10) }
}
