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
