import GlyphFiles
import GlyphKits
import GlyphSupport

/// The headings of pages that the last build made, which need not be made again unless something has changed.
struct EarlierBuild: Sendable {
    private let folder: String
    private let needsInlineMarkup: Bool
    /// A hash of all that every heading depends on.
    private let sharedHash: String
    /// `nil` if there is none to go by.
    private let manifest: StoredManifest?

    /// - Parameter manifest: That of the last build, if it is to be trusted.
    init(of site: Site, manifest: StoredManifest?) {
        folder = site.output
        needsInlineMarkup = site.dataPath != nil
        self.manifest = manifest
        var fingerprint = Fingerprint()
        fingerprint.combine(glyphcastVersion)
        fingerprint.combine(site.outputAsWritten)
        if site.entries.contains(where: { $0.page != nil }) {
            // Sorted, as the order of the paths depends on the working folder.
            let checksums = site.sharedInputs.map {
                Manifest.checksum(File.contents(ofRegularFile: $0) ?? [])
            }
            for checksum in checksums.sorted() { fingerprint.combine(checksum) }
        }
        sharedHash = fingerprint.text(length: 10)
    }

    /// A hash of all that a page's heading is made from. It is the same on every machine.
    func source(for page: Site.Page) -> String {
        Manifest.checksum(Array((sharedHash + page.valueHash).utf8))
    }

    /// The record of a heading that was made from the same source, if its files are all as they were written.
    func record(of entry: Site.Entry) -> Manifest.Record? {
        guard let page = entry.page, let manifest, let stored = manifest.headings?[entry.name],
            stored.source == source(for: page)
        else { return nil }
        var files: [Manifest.ListedFile] = []
        var contents: [String: [UInt8]] = [:]
        for (role, name) in stored.files {
            guard Path.name(of: name) == name,
                let bytes = File.contents(ofRegularFile: Path.join(folder, name))
            else {
                return nil
            }
            let file = Manifest.ListedFile(role: role, name: name, bytes: bytes)
            guard file.checksum == manifest.checksums[name] else { return nil }
            files.append(file)
            contents[role] = bytes
        }
        let inline = needsInlineMarkup ? OutputBundle.inlineMarkup { contents[$0] } : nil
        var record = Manifest.Record(
            name: entry.name, hash: stored.hash, files: files, width: stored.width, height: stored.height,
            label: stored.alt, markup: stored.markup, inline: inline)
        record.belong(to: page, madeFrom: stored.source)
        return record
    }
}
