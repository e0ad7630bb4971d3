import GlyphFiles
import GlyphSupport

/// A place where a build writes a manifest, and what is there now.
struct ManifestFile: Sendable {
    let path: String
    let owner: SiteOwner
    /// `nil` if there is no file, or it is not a manifest.
    let stored: StoredManifest?
    let claim: SiteOwner.Claim
    private let storedBytes: [UInt8]

    init(path: String, sitePath: String) {
        self.path = path
        owner = SiteOwner(sitePath: sitePath, folder: Path.folder(of: path))
        storedBytes = File.contents(ofRegularFile: path) ?? []
        stored = StoredManifest(storedBytes)
        claim = owner.claim(onRecordOf: stored?.site)
    }

    /// The stored manifest, if it is this site file's and nobody has changed it.
    var trusted: StoredManifest? { claim == .ours && stored?.isIntact == true ? stored : nil }

    /// Refuses a manifest that cannot be read, or is another site file's.
    ///
    /// A second site file would take the headings of the first out of the manifest, and so out of its pages.
    func refuseUnlessOurs() throws(Diagnostic) {
        let keys = ["version", "headings", "checksums"].map { Array("\"\($0)\"".utf8) }
        if stored == nil, keys.allSatisfy({ storedBytes.contains($0) }) {
            throw Diagnostic(
                "\(path.quoted) looks like a manifest, but is damaged or from a newer Glyphcast",
                hint: "mend its JSON, as after a merge conflict, or force the write", remedy: .forceTheWrite)
        }
        guard case .other(let sitePath) = claim else { return }
        throw Diagnostic(
            "\(path.quoted) belongs to the site file \(sitePath.quoted)",
            hint:
                "give each site file an output and a data file of its own, or force the write",
            remedy: .forceTheWrite
        )
    }

    /// Plans to write the manifest, unless the file says the same already.
    ///
    /// - Parameter isCheck: A check asks only whether pages would see a change, and so passes over the owner and the
    ///   sources.
    func plannedWrite(of manifest: Manifest, as kind: Manifest.Kind, isCheck: Bool) -> PlannedWrite {
        let hasOwnRecords = stored?.site == owner.name && stored?.kind == kind && hasSources(of: manifest)
        let isCurrent =
            (isCheck || hasOwnRecords) && stored?.content.digest == manifest.content(as: kind).digest
        let bytes = isCurrent ? storedBytes : manifest.bytes(as: kind, owner: owner.name)
        var write = PlannedWrite(bytes, to: path, recognize: Self.provenance)
        write.skipIfUpToDate()
        return write
    }

    /// `nil` unless there is a manifest that may go.
    var plannedRemoval: PlannedRemoval? { PlannedRemoval(path) { Self.provenance(of: $0) == .made } }

    private static func provenance(of bytes: [UInt8]) -> Provenance {
        // An empty file is a place that somebody has kept for the manifest.
        if bytes.isEmpty { return .made }
        guard let stored = StoredManifest(bytes) else { return .foreign }
        return stored.isIntact ? .made : .edited
    }

    private func hasSources(of manifest: Manifest) -> Bool {
        manifest.records.allSatisfy { stored?.content.headings[$0.name]?.source == $0.source }
    }
}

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
