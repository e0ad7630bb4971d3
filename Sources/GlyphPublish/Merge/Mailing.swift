import GlyphFiles
import GlyphKits
import GlyphRecords
import GlyphSettings
import GlyphSupport

/// The files that are made from one sheet, in two folders: the pictures, which are uploaded, and all that is private.
///
/// Mail that has been sent points at the pictures. So a mailing replaces only those that came from its own sheet, and
/// never removes one.
struct Mailing: Sendable {
    /// Where a mailing's files go.
    struct Place: Sendable {
        let pictureFolder, privateFolder: String
        /// What tells the sheet from any other.
        let sheet: String
        /// Whether a file with some name is kept from the pictures' folder.
        let isPrivate: @Sendable (String) -> Bool

        /// Jekyll publishes no folder that starts with an underscore.
        static let usualName = "_mailings"

        /// Refuses a private folder that would be uploaded with the pictures, unless the sheet would be too.
        ///
        /// - Parameter sheetPath: `nil` if the sheet is no file. It is then known by its content.
        init(
            pictureFolder: String, privateFolder: String, sheetPath: String?, sheetBytes: [UInt8],
            isPrivate: @escaping @Sendable (String) -> Bool
        ) throws(Diagnostic) {
            let realPrivateFolder = Folder.realPath(of: privateFolder)
            let isSheetAmongPictures = sheetPath.map { Folder.contains($0, in: pictureFolder) } ?? false
            let isExposed = Folder.contains(privateFolder, in: pictureFolder) && !isSheetAmongPictures
            guard !isExposed, realPrivateFolder != Folder.realPath(of: pictureFolder) else {
                throw Diagnostic(
                    "the readers' texts and links would go into \(privateFolder.quoted), among the pictures to upload",
                    hint: "name a private folder outside theirs", remedy: .nameAPrivateFolder)
            }
            self.pictureFolder = pictureFolder
            self.privateFolder = privateFolder
            self.isPrivate = isPrivate
            sheet =
                sheetPath.map { Path.relative(Folder.realPath(of: $0), from: realPrivateFolder) }
                ?? Manifest.checksum(sheetBytes)
        }

        /// A folder of its own for each folder of pictures, within `base`.
        static func usualFolder(in base: String, named names: [String], forPicturesIn folder: String)
            -> String
        {
            let route = Path.relative(Folder.realPath(of: folder), from: Folder.realPath(of: base))
            let parts =
                [usualName] + names + route.split(separator: "/").map(String.init).filter { $0 != ".." }
            return parts.reduce(base, Path.join)
        }

        func path(of file: String) -> String {
            Path.join(isPrivate(file) ? privateFolder : pictureFolder, file)
        }
    }

    /// One row, made and ready to take its place.
    struct MadeRow: Sendable {
        /// The name that its files share, as seen from either folder.
        let name: String
        let row: MailingRecord.Row
        var checksums: [String: String] = [:]
        var writes: [PlannedWrite] = []
    }

    /// A row, with what only the index says of it.
    struct Listing: Sendable {
        let made: MadeRow
        /// The address of its first file.
        let url: String
        /// The row's number in its sheet.
        let number: Int
        /// The cell by which a mail service may know the reader.
        let id: String

        init(_ made: MadeRow, hosting: Hosting, number: Int, id: String) {
            self.made = made
            url = hosting.url(of: made.row.files[0])
            self.number = number
            self.id = id
        }
    }

    let place: Place
    private var record: MailingRecord

    init(at place: Place, isForced: Bool) throws(Diagnostic) {
        self.place = place
        let path = Path.join(place.privateFolder, MailingRecord.fileName)
        let bytes = File.contents(ofRegularFile: path)
        let stored = bytes.flatMap(MailingRecord.init)
        guard stored != nil || bytes == nil || isForced else {
            throw Diagnostic(
                "\(path.quoted) is damaged, or from a newer Glyphcast",
                hint: "restore it, or force the write, which gives every row a new {{hash}}",
                remedy: .forceTheWrite)
        }
        record = stored ?? MailingRecord(sheet: place.sheet)
        guard record.sheet != place.sheet else { return }
        guard isForced else {
            throw Diagnostic(
                "\(place.privateFolder.quoted) has the index of another sheet, which would be lost",
                hint: "move that folder, or name another private one", remedy: .nameAPrivateFolder)
        }
        record.sheet = place.sheet
        record.rows = [:]
    }

    var indexPath: String { Path.join(place.privateFolder, MergeIndex.fileName) }

    /// What a name is made from, for each row. It differs even between rows that are the same.
    ///
    /// The heading's wording is part of it, so another campaign to the same readers replaces no picture.
    static func identities(ofRowsOf sheet: Sheet, for request: RenderRequest) -> [[String]] {
        let wording = request.wording
        var counts: [[String]: Int] = [:]
        return sheet.rows.map { row in
            let content = sheet.content(of: row)
            counts[content, default: 0] += 1
            return wording + content + [String(counts[content, default: 0])]
        }
    }

    /// A name that cannot be guessed.
    func hash(ofRow identity: [String]) -> String {
        MailingKey(bytes: record.key).name(for: [place.sheet] + identity)
    }

    /// The row as the last run left it, if that was made from the same source and nothing has changed its files.
    func earlierRow(named name: String, madeFrom source: String) -> MadeRow? {
        guard let row = record.rows[name], row.source == source else { return nil }
        let isIntact = row.files.allSatisfy { file in
            File.contents(ofRegularFile: place.path(of: file)).map(Manifest.checksum)
                == record.checksums[file]?.last
        }
        return isIntact ? MadeRow(name: name, row: row) : nil
    }

    /// Plans to write a row's files.
    ///
    /// - Parameter name: It may lead into a folder, which the names of the files do not.
    func madeRow(of bundle: OutputBundle, named name: String, source: String? = nil) -> MadeRow {
        func path(of fileName: String) -> String { Path.join(Path.folder(of: name), fileName) }
        let pictures = bundle.files.filter { OutputFile.isPicture(named: $0.name) }
        let files = pictures + bundle.files.filter { !OutputFile.isPicture(named: $0.name) }
        var made = MadeRow(
            name: name,
            row: MailingRecord.Row(
                files: files.map { path(of: $0.name) }, width: bundle.width, height: bundle.height,
                byteCount: files[0].bytes.count, alt: bundle.label, source: source))
        for (file, path) in zip(files, made.row.files) {
            made.checksums[path] = Manifest.checksum(file.bytes)
            made.writes.append(plannedWrite(of: file.bytes, as: path, at: place.path(of: path)))
        }
        return made
    }

    /// All that a run writes, in order. The record comes first, so that a run which is killed loses no key.
    func writes(of listings: [Listing]) throws -> [PlannedWrite] {
        let rows = listings.map(\.made)
        var next = record
        for made in rows {
            for (file, checksum) in made.checksums { next.list(file, withChecksum: checksum) }
            next.rows[made.name] = made.row.source == nil ? nil : made.row
        }
        let index = MergeIndex.bytes(listing: listings)
        next.list(MergeIndex.fileName, withChecksum: Manifest.checksum(index))
        var recordWrite = PlannedWrite(
            try next.bytes(), to: Path.join(place.privateFolder, MailingRecord.fileName),
            recognize: Provenance.init(markOf:))
        recordWrite.skipIfUpToDate()
        return [recordWrite] + rows.flatMap(\.writes) + [
            plannedWrite(of: index, as: MergeIndex.fileName, at: indexPath)
        ]
    }

    private func plannedWrite(of bytes: [UInt8], as file: String, at path: String) -> PlannedWrite {
        var write = PlannedWrite(bytes, to: path) { oldBytes in
            if Manifest.isListed(oldBytes, among: record.checksums[file]) { return .made }
            let byMark = Provenance(markOf: oldBytes)
            if byMark == .made { return .madeForAnotherJob }
            return record.checksums[file] == nil ? byMark : .edited
        }
        write.skipIfUpToDate()
        return write
    }
}
