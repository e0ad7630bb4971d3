import GlyphFiles
import GlyphKits
import GlyphPlatform
import GlyphSupport

/// What earlier builds have made in an output folder, by the manifest and by the journal of one that was killed.
struct OutputLedger: Sendable {
    /// What a commit is about to write or remove. It is there only while that goes on.
    private struct Journal: Codable {
        let site: String
        /// Every content that each file may have, by the file's name.
        let checksums: [String: [String]]

        static let fileName = ".glyphcast-journal"

        static func decode(_ bytes: [UInt8]) -> Journal? {
            try? JSONDecoder().decode(Journal.self, from: Data(bytes))
        }
    }

    private let folder: String
    private let owner: SiteOwner
    /// The checksums of what this site file made, by file name.
    private var own: [String: [String]] = [:]
    /// The checksums of all that Glyphcast made, by file name in lower case, as a disk may ignore case.
    private var made: [String: [String]] = [:]

    init(folder: String, manifest: ManifestFile) {
        self.folder = folder
        owner = manifest.owner
        // A data file that has the manifest's name lists the files of another folder.
        if let stored = manifest.stored, stored.kind != .data {
            record(stored.content.checksums.mapValues { [$0] }, claim: manifest.claim)
        }
        if let journal = File.contents(ofRegularFile: journalPath).flatMap(Journal.decode) {
            record(journal.checksums, claim: owner.claim(onRecordOf: journal.site))
        }
    }

    var hasJournal: Bool { File.Status(of: journalPath) != nil }

    /// Where the file with this name and these bytes came from.
    func provenance(ofFile name: String, bytes: [UInt8]) -> Provenance {
        if Manifest.isListed(bytes, among: made[name.lowercased()]) { return .made }
        let path = Path.join(folder, name)
        // A link in an output's place leads to a file that was never ours, whatever the manifest says.
        let isLink = File.Status(of: path, followingLinks: false)?.isRegularFile != true
        if own[name] != nil, !isLink { return .edited }
        let provenance = Provenance(markOf: bytes)
        // With no records at all, the file most likely came from this site, whose manifest was lost.
        return provenance == .made && !made.isEmpty ? .madeForAnotherJob : provenance
    }

    /// The files that this site file made, that nobody has changed since, and that `manifest` no longer lists.
    ///
    /// - Parameter mailings: The names of headings that are private now. Sent mail may point at their earlier pictures.
    func leftovers(beside manifest: Manifest, mailings: some Collection<String>) -> [PlannedRemoval] {
        let listed = Set(manifest.files.map(\.name))
        func mayBeInMail(_ name: String) -> Bool {
            OutputFile.isPicture(named: name) && mailings.contains { name.hasPrefix($0 + "--") }
        }
        return own.keys.filter { !listed.contains($0) && !mayBeInMail($0) }.sorted().compactMap { name in
            PlannedRemoval(Path.join(folder, name)) { Manifest.isListed($0, among: own[name]) }
        }
    }

    /// The journal of a commit that leads from these records to `manifest`.
    func journal(leadingTo manifest: Manifest) throws -> PlannedWrite {
        var checksums = own
        for file in manifest.files where checksums[file.name]?.contains(file.checksum) != true {
            checksums[file.name, default: []].append(file.checksum)
        }
        let bytes = try JSONEncoder().encode(Journal(site: owner.name, checksums: checksums))
        return PlannedWrite(Array(bytes), to: journalPath) { Journal.decode($0) == nil ? .foreign : .made }
    }

    private var journalPath: String { Path.join(folder, Journal.fileName) }

    private mutating func record(_ checksums: [String: [String]], claim: SiteOwner.Claim) {
        // A record may have been edited, so it is trusted to name nothing outside the folder.
        for (name, values) in checksums where Path.name(of: name) == name {
            made[name.lowercased(), default: []] += values
            if claim == .ours { own[name] = ((own[name] ?? []) + values).uniqued { $0 } }
        }
    }
}
