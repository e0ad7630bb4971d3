import GlyphCodecs
import GlyphExport
import GlyphKits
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
        var files: [ListedFile]
        let width, height: Int
        let label: String
        let markup: String?
        /// What to paste into a page, kept only if a data file needs it.
        let inline: String?
        var page: Site.Page?
        /// For a page's heading that had no warnings, a hash of all that it was made from.
        var source: String?

        /// The files are sorted, so that a record which is read back is the same as a new one.
        mutating func belong(to page: Site.Page, madeFrom source: String?) {
            self.page = page
            self.source = source
            files.sort { $0.role < $1.role }
        }
    }

    struct ListedFile: Sendable {
        /// What the file is for, such as "svg" or "dark".
        let role: String
        var name: String
        let checksum: String
        let byteCount: Int
        /// `nil` unless it is a raster.
        let pixels: StoredManifest.Size?

        init(_ member: OutputBundle.Member) {
            self.init(role: member.role, name: member.file.name, bytes: member.file.bytes)
        }

        init(role: String, name: String, bytes: [UInt8]) {
            self.role = role
            self.name = name
            checksum = Manifest.checksum(bytes)
            byteCount = bytes.count
            pixels = PictureHeader(bytes).map { StoredManifest.Size(width: $0.width, height: $0.height) }
        }
    }

    static let fileName = "headings.json"
    static let version = 1

    let records: [Record]

    var files: [ListedFile] { records.flatMap(\.files) }

    /// - Parameter owner: The path of the site file, as seen from the manifest's folder.
    func bytes(as kind: Kind, owner: String) -> [UInt8] {
        let headings = records.map { ($0.name, $0.json(includingInline: kind == .data)) }
        let checksums = files.map { ($0.name, JSON($0.checksum)) }
        var members = [
            ("version", JSON(Self.version)), ("kind", JSON(kind.rawValue)), ("site", JSON(owner)),
            ("digest", JSON(content(as: kind).digest)), ("headings", .object(headings)),
        ]
        let pages = pages.sorted { $0.key < $1.key }.map { ($0.key, $0.value.json) }
        if !pages.isEmpty { members.append(("pages", .object(pages))) }
        return Array(JSON.object(members + [("checksums", .object(checksums))]).text.utf8)
    }

    /// What the manifest says, as it would be read back.
    func content(as kind: Kind) -> StoredManifest.Content {
        var content = StoredManifest.Content(pages: pages)
        for record in records {
            content.headings[record.name] = StoredManifest.Entry(
                alt: record.label, hash: record.hash, width: record.width, height: record.height,
                files: Dictionary(record.files.map { ($0.role, $0.name) }) { first, _ in first },
                image: record.image, markup: record.markup, inline: kind == .data ? record.inline : nil,
                pixels: Dictionary(record.pixels) { first, _ in first }, page: record.page?.path,
                source: record.source)
        }
        for file in files { content.checksums[file.name] = file.checksum }
        return content
    }

    /// By the path of each page.
    private var pages: [String: StoredManifest.Page] {
        Dictionary(grouping: records.filter { $0.page != nil }) { $0.page?.path ?? "" }.mapValues { records in
            StoredManifest.Page(
                title: records.first?.page?.title,
                heading: records.first { $0.files.contains { $0.role != SocialKit.role } }?.name,
                card: records.first { $0.files.contains { $0.role == SocialKit.role } }?.name,
                all: Dictionary(records.map { ($0.page?.collection ?? "", $0.name) }) { first, _ in first })
        }
    }

    /// Whether a file has one of some checksums, or had until its line ends were changed, as Git may do.
    static func isListed(_ file: [UInt8], among checksums: [String]?) -> Bool {
        guard let checksums else { return false }
        if checksums.contains(checksum(file)) { return true }
        guard let text = try? String(savedText: file, name: "") else { return false }
        return [text, text.replacing("\n", with: "\r\n")].contains {
            checksums.contains(checksum(Array($0.utf8)))
        }
    }

    static func checksum(_ bytes: [UInt8]) -> String { Fingerprint(bytes).text(length: 10) }
}

extension Manifest.Record {
    /// The file to show in an `<img>`.
    var image: String? {
        let imageFormats = Format.allCases.filter(\.medium.isImage)
        let candidates = imageFormats.compactMap { format in files.first { $0.role == format.rawValue } }
        return candidates.first?.name
    }

    /// The sizes of the rasters, by role.
    fileprivate var pixels: [(String, StoredManifest.Size)] {
        files.compactMap { file in file.pixels.map { (file.role, $0) } }
    }

    fileprivate func json(includingInline: Bool) -> JSON {
        var members: [(String, JSON)] = [
            ("alt", JSON(label)), ("width", JSON(width)), ("height", JSON(height)), ("hash", JSON(hash)),
            ("files", .object(files.map { ($0.role, JSON($0.name)) })),
        ]
        if !pixels.isEmpty {
            let sizes = pixels.map { ($0, ["width": JSON($1.width), "height": JSON($1.height)] as JSON) }
            members.append(("pixels", .object(sizes)))
        }
        if let page { members.append(("page", JSON(page.path))) }
        if let source { members.append(("source", JSON(source))) }
        if let image { members.append(("image", JSON(image))) }
        if let markup { members.append(("markup", JSON(markup))) }
        if includingInline, let inline { members.append(("inline", JSON(inline))) }
        return .object(members)
    }
}

extension StoredManifest.Page {
    fileprivate var json: JSON {
        let texts = [("title", title), ("heading", heading), ("card", card)].filter { $1 != nil }
        let names = all.sorted { $0.key < $1.key }.map { ($0.key, JSON($0.value)) }
        return .object(texts.map { ($0, JSON($1)) } + [("all", .object(names))])
    }
}
