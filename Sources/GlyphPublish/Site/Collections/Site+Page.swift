import GlyphFiles
import GlyphSupport

extension Site {
    /// A place in which a collection has found no page. If an earlier build did, the pages have most likely moved.
    struct Vacancy: Sendable {
        let collection: String
        /// What the paths of pages from there start with.
        let pathPrefix: String
        let cause: String
        let location: SourceLocation?
    }

    /// The row of a private sheet that a heading is made for.
    struct Reader: Sendable {
        /// What the name of the row's files is made from.
        let identity: [String]
        /// The cell by which a mail service may know the reader.
        let id: String
    }

    /// The page, or the row of a sheet, that a heading of a collection is made for.
    struct Page: Sendable {
        /// The name of the heading that has `each`.
        let collection: String
        /// As seen from the site file's folder. That of a row ends in `#` and its key.
        let path: String
        /// As seen from the working folder.
        let file: String
        /// A hash of the values that the page has given its heading.
        let valueHash: String
        /// The title that a page had, by which a layout can tell that its heading is out of date.
        var title: String?
        /// The number of a row.
        var row: Int?

        private static let longestName = 80

        /// What a message calls it.
        var subject: String { row.map { "row \($0) of \(file.quoted)" } ?? file.quoted }

        static func path(of file: String, from siteFolder: String) -> String {
            let isOutside = file.hasPrefix("/") && !siteFolder.hasPrefix("/")
            return Path.relative(file, from: isOutside ? Folder.realPath(of: siteFolder) : siteFolder)
        }

        /// A name that is safe in any file system and address. Where that loses anything of the parts, a hash of
        /// `whole` is added.
        static func name(from parts: [Substring], hashing whole: String) -> String {
            let plainParts = parts.map { part in
                part.lowercased().split { !$0.isASCII || !($0.isLetter || $0.isNumber) }.joined(
                    separator: "-")
            }
            let name = plainParts.filter { !$0.isEmpty }.joined(separator: "--")
            if plainParts == parts.map(String.init), name.count <= longestName { return name }
            let hash = Fingerprint(Array(whole.utf8)).text(length: 8)
            return name.isEmpty ? hash : "\(name.prefix(longestName))_\(hash)"
        }
    }
}
