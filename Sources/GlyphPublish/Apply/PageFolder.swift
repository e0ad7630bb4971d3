import GlyphFiles
import GlyphHTML
import GlyphSupport

/// Some pages that share one style sheet, and the folder in which that goes.
struct PageFolder: Sendable {
    private static let extensions = ["html", "htm"]
    /// The hidden names that belong to a published site. Any other, such as `.env`, may be a secret.
    private static let publishedHiddenNames = [".well-known", ".htaccess", ".nojekyll"]

    let path: String
    /// Paths within the folder.
    let pages: [String]
    /// Whether those are all the pages that it has.
    let isWhole: Bool
    /// The path within it of the folder that its copy goes to, with a final slash.
    private var copyWithin: String?

    /// Each folder is a site of its own. The files make one more, in the folder that has them all.
    ///
    /// - Parameter output: Where a copy goes. It is no part of the site, even if it lies within it.
    static func all(in paths: [String], output: String?) throws(Diagnostic) -> [PageFolder] {
        let paths = paths.uniqued(by: Folder.realPath)
        var folders: [PageFolder] = []
        var files: [String] = []
        for path in paths {
            guard let status = File.Status(of: path) else {
                throw Diagnostic("there is no \(path.quoted)", hint: "build the site first")
            }
            if status.isFolder {
                if let inner = paths.first(where: { $0 != path && Folder.contains($0, in: path) }) {
                    throw Diagnostic(
                        "\(inner.quoted) is within \(path.quoted)", hint: "give only one of them")
                }
                folders.append(try PageFolder(whole: path, output: output))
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

    private init(whole path: String, output: String?) throws(Diagnostic) {
        if let output, Folder.contains(path, in: output) {
            throw Diagnostic(
                "the copy \(output.quoted) would hold the site \(path.quoted) itself",
                hint: "give another folder")
        }
        let copyWithin = output.flatMap { output in
            Folder.contains(output, in: path)
                ? Path.relative(Folder.realPath(of: output), from: Folder.realPath(of: path)) + "/" : nil
        }
        self.path = path
        self.copyWithin = copyWithin
        isWhole = true
        pages = Self.pages(in: path).filter { copyWithin.map($0.hasPrefix) != true }
        guard !pages.isEmpty else {
            throw Diagnostic("\(path.quoted) has no HTML page", hint: "build the site first")
        }
    }

    private init(holding files: [String]) {
        let folders = files.map { Folder.realPath(of: Path.folder(of: $0)) }
        var common = folders[0]
        while !folders.allSatisfy({ Folder.contains($0, in: common) }) { common = Path.folder(of: common) }
        let relative = Path.relative(common, from: Folder.realPath(of: ""))
        path = relative.isEmpty ? "." : relative
        pages = zip(folders, files).map { Path.relative(Path.join($0, Path.name(of: $1)), from: common) }
        isWhole = false
    }

    /// A link is passed over. It leads to a page that is there anyway, or to one that is no part of the site.
    static func pages(in folder: String) -> [String] {
        Folder.allFiles(in: folder, entering: { !$0.hasPrefix(".") && $0 != "node_modules" }).filter { name in
            isPage(name)
                && File.Status(of: Path.join(folder, name), followingLinks: false)?.isRegularFile == true
        }
    }

    static func isPage(_ path: String) -> Bool { extensions.contains(Path.fileExtension(of: path) ?? "") }

    /// The paths in a folder that have the name of a style sheet, a font or a card of ours.
    static func generatedFiles(in folder: String) -> [String] {
        [folder, Path.join(folder, CardMaker.folder)].flatMap { folder in
            (Folder.names(in: folder) ?? []).filter(SharedStyles.File.isName).map { Path.join(folder, $0) }
        }
    }

    /// What a copy of the site needs besides its pages. A link to a file of the site is copied as that file.
    func otherFiles() -> Warned<[String]> {
        let own = Set(pages.map { Path.join(path, $0) } + Self.generatedFiles(in: path))
        var others = Warned([String]())
        for name in Folder.allFiles(
            in: path, entering: { !$0.hasPrefix(".") || Self.publishedHiddenNames.contains($0) })
        {
            let file = Path.join(path, name)
            guard !own.contains(file), copyWithin.map(name.hasPrefix) != true else { continue }
            if let reason = whyNotCopied(file) {
                others.warnings.append(Diagnostic("\(file.quoted) is not copied, as it \(reason)"))
            } else {
                others.output.append(name)
            }
        }
        return others
    }

    private func whyNotCopied(_ file: String) -> String? {
        guard let status = File.Status(of: file) else { return "is a link that leads nowhere" }
        if !Folder.contains(file, in: path) { return "is a link that leads out of the site" }
        if status.isFolder { return "is a link to a folder, or a folder that cannot be read" }
        return status.isRegularFile ? nil : "is no plain file"
    }
}
