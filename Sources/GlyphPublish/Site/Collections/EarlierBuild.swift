import GlyphExport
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

    /// A hash of all that the heading of a page or a row is made from. It is the same on every machine with its fonts.
    func source(of entry: Site.Entry, renderer: Renderer) -> String? {
        guard let page = entry.page else { return nil }
        let fonts = renderer.fontEditions(drawing: entry.request.heading)
        return Manifest.checksum(Array(([sharedHash, page.valueHash] + fonts).joined(separator: " ").utf8))
    }

    /// The record of a heading that was made from the same source, if its files are all as they were written.
    func record(of entry: Site.Entry, madeFrom source: String?) -> Manifest.Record? {
        guard let page = entry.page, let manifest, manifest.content.headings[entry.name]?.source == source
        else {
            return nil
        }
        return record(named: entry.name, for: page, in: manifest)
    }

    /// The records of the rows of some public sheets, as the last build left them.
    func rows(ofSheets collections: [String], in manifest: StoredManifest) -> [Manifest.Record] {
        manifest.content.pages.sorted { $0.key < $1.key }.flatMap { path, stored in
            collections.compactMap { collection in
                let page = Site.Page(collection: collection, path: path, file: path, valueHash: "")
                return stored.all[collection].flatMap { record(named: $0, for: page, in: manifest) }
            }
        }
    }

    private func record(named name: String, for page: Site.Page, in manifest: StoredManifest) -> Manifest
        .Record?
    {
        guard let stored = manifest.content.headings[name] else { return nil }
        var files: [Manifest.ListedFile] = []
        var contents: [String: [UInt8]] = [:]
        for (role, name) in stored.files {
            guard Path.name(of: name) == name,
                let bytes = File.contents(ofRegularFile: Path.join(folder, name))
            else {
                return nil
            }
            let file = Manifest.ListedFile(role: role, name: name, bytes: bytes)
            guard file.checksum == manifest.content.checksums[name] else { return nil }
            files.append(file)
            contents[role] = bytes
        }
        let inline = needsInlineMarkup ? OutputBundle.inlineMarkup { contents[$0] } : nil
        var record = Manifest.Record(
            name: name, hash: stored.hash, files: files, width: stored.width, height: stored.height,
            label: stored.alt, markup: stored.markup, inline: inline)
        record.belong(to: page, madeFrom: stored.source)
        return record
    }
}
