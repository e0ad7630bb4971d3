import GlyphFiles

/// `headings.json`: what a build has made, for page templates and for the next build.
struct Manifest {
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
    func bytes(owner: String, includingInline: Bool) -> [UInt8] {
        let headings = records.map { ($0.name, $0.json(includingInline: includingInline)) }
        let checksums = files.map { ($0.name, JSON($0.checksum)) }
        let manifest = JSON([
            "version": JSON(Self.version), "site": JSON(owner), "headings": .object(headings),
            "checksums": .object(checksums),
        ])
        return Array(manifest.text.utf8)
    }

    static func checksum(_ bytes: [UInt8]) -> String { Fingerprint(bytes).text(length: 10) }
}

extension Manifest.Record {
    /// The file to show in an `<img>`.
    private var image: String? {
        let candidates = ["svg", "gif", "apng", "png"].compactMap { role in files.first { $0.role == role } }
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
