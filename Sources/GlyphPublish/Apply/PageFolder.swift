import GlyphFiles
import GlyphSupport

/// Some pages that share one style sheet, and the folder in which that goes.
struct PageFolder: Sendable {
    private static let extensions = ["html", "htm"]

    let path: String
    /// Paths within the folder.
    private(set) var pages: [String]
    /// Whether those are all the pages that it has.
    let isWhole: Bool

    /// Each folder is a site of its own. The files make one more, in the folder that has them all.
    static func all(in paths: [String]) throws(Diagnostic) -> [PageFolder] {
        var folders: [PageFolder] = []
        var files: [String] = []
        for path in paths.uniqued(by: Folder.realPath) {
            guard let status = File.Status(of: path) else { throw Diagnostic("there is no \(path.quoted)") }
            if let outer = paths.first(where: {
                Folder.realPath(of: $0) != Folder.realPath(of: path) && Folder.contains(path, in: $0)
            }) {
                throw Diagnostic("\(path.quoted) is within \(outer.quoted)", hint: "give only one of them")
            }
            if status.isFolder {
                folders.append(PageFolder(path: path, pages: pages(in: path), isWhole: true))
            } else if isPage(path) {
                files.append(path)
            } else {
                throw Diagnostic(
                    "\(path.quoted) is not an HTML file",
                    hint: "give a built site, or files that end in .html")
            }
        }
        return folders + (files.isEmpty ? [] : [PageFolder(holding: files)])
    }

    /// A link is passed over. It leads to a page that is there anyway, or to one that is no part of the site.
    static func pages(in folder: String) -> [String] {
        let start = Path.join(folder, "").utf8.count
        return Folder.files(in: folder, withExtensions: extensions)
            .filter { $0 != folder && File.Status(of: $0, followingLinks: false)?.isRegularFile == true }
            .map { String(decoding: $0.utf8.dropFirst(start), as: UTF8.self) }
    }

    static func isPage(_ path: String) -> Bool { extensions.contains(Path.fileExtension(of: path) ?? "") }
}

extension PageFolder {
    fileprivate init(holding files: [String]) {
        let folders = files.map { Folder.realPath(of: Path.folder(of: $0)) }
        var common = folders[0]
        while !folders.allSatisfy({ Folder.contains($0, in: common) }) { common = Path.folder(of: common) }
        let relative = Path.relative(common, from: Folder.realPath(of: ""))
        self.init(
            path: relative.isEmpty ? "." : relative,
            pages: zip(folders, files).map { Path.relative(Path.join($0, Path.name(of: $1)), from: common) },
            isWhole: false)
    }
}
