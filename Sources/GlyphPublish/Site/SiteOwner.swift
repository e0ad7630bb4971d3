import GlyphFiles

/// A site file, as the records in one folder name it.
struct SiteOwner {
    /// Whose a record is, from this site file's point of view.
    enum Claim: Equatable {
        case ours
        /// It names a site file that is not there, as after a rename.
        case abandoned
        /// It is that of the site file at a path.
        case other(String)
    }

    /// The path of the site file, as seen from the folder. It stays true when a project is moved or cloned.
    let name: String
    private let sitePath: String
    private let realFolder: String

    init(sitePath: String, folder: String) {
        self.sitePath = sitePath
        realFolder = Folder.realPath(of: folder)
        let realSite = Path.join(Folder.realPath(of: Path.folder(of: sitePath)), Path.name(of: sitePath))
        name = Path.relative(realSite, from: realFolder)
    }

    /// A record that names no site file is from release 1.0, and goes to the first that asks.
    func claim(onRecordOf recordedName: String?) -> Claim {
        guard let recordedName, recordedName != name else { return .ours }
        let path = Path.join(realFolder, recordedName)
        guard let status = File.Status(of: path) else { return .abandoned }
        if status.identity == File.Status(of: sitePath)?.identity { return .ours }
        let realPath = Path.join(Folder.realPath(of: Path.folder(of: path)), Path.name(of: path))
        // A site file that came through a pipe has no name to be known by.
        if realPath.hasPrefix("/dev/std") || realPath.hasPrefix("/proc/") { return .abandoned }
        return .other(Path.relative(realPath, from: Folder.realPath(of: ".")))
    }
}
