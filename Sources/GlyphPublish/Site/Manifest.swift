import GlyphHeading
import GlyphSupport

/// `headings.json`: what a build has made, for page templates and for the next build.
struct Manifest {
    enum Kind: String, Decodable {
        /// The list of the files in its own folder.
        case manifest
        /// A copy elsewhere, with each heading's inline markup.
        case data
    }

    /// One heading.
    struct Record: Sendable {
        let name: String
        let hash: String
        let files: [ListedFile]
        let width, height: Int
        let label: String
        let markup: String?
        /// The inline SVG, kept only if a data file needs it.
        let inline: String?
    }

    struct ListedFile: Sendable {
        /// What the file is for, such as "svg" or "dark".
        let role: String
        let name: String
        let checksum: String
    }

    static let fileName = "headings.json"
    static let version = 1

    let records: [Record]

    var files: [ListedFile] { records.flatMap(\.files) }

    /// - Parameter owner: The path of the site file, as seen from the manifest's folder.
    func bytes(as kind: Kind, owner: String) -> [UInt8] {
        let headings = records.map { ($0.name, $0.json(includingInline: kind == .data)) }
        let checksums = files.map { ($0.name, JSON($0.checksum)) }
        let manifest = JSON([
            "version": JSON(Self.version), "kind": JSON(kind.rawValue), "site": JSON(owner),
            "digest": JSON(digest(as: kind)), "headings": .object(headings), "checksums": .object(checksums),
        ])
        return Array(manifest.text.utf8)
    }

    /// A hash of the headings, by which an edit to the manifest is noticed.
    func digest(as kind: Kind) -> String {
        var entries: [String: StoredManifest.Entry] = [:]
        for record in records {
            entries[record.name] = StoredManifest.Entry(
                alt: record.label, hash: record.hash, width: record.width, height: record.height,
                files: Dictionary(
                    record.files.map { ($0.role, $0.name) }, uniquingKeysWith: { first, _ in first }),
                image: record.image, markup: record.markup, inline: kind == .data ? record.inline : nil)
        }
        return StoredManifest.digest(of: entries)
    }

    static func checksum(_ bytes: [UInt8]) -> String { Fingerprint(bytes).text(length: 10) }
}

extension Manifest.Record {
    /// The file to show in an `<img>`.
    fileprivate var image: String? {
        let imageFormats = Format.allCases.filter(\.exporter.medium.isImage)
        let candidates = imageFormats.compactMap { format in files.first { $0.role == format.rawValue } }
        return candidates.first?.name
    }

    fileprivate func json(includingInline: Bool) -> JSON {
        var members: [(String, JSON)] = [
            ("alt", JSON(label)), ("width", JSON(width)), ("height", JSON(height)), ("hash", JSON(hash)),
            ("files", .object(files.map { ($0.role, JSON($0.name)) })),
        ]
        if let image { members.append(("image", JSON(image))) }
        if let markup { members.append(("markup", JSON(markup))) }
        if includingInline, let inline { members.append(("inline", JSON(inline))) }
        return .object(members)
    }
}
