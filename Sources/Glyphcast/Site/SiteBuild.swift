import GlyphFiles
import Synchronization

/// Brings a site's output up to date. Nothing is replaced until every heading has been made and written beside its place.
package struct SiteBuild: Sendable {
    package struct Outcome {
        /// Paths that were written or removed; in a check, those that would be.
        package var written: [String] = []
        package var removed: [String] = []
        package var headingCount = 0
        package var warnings: [Diagnostic] = []
    }

    private struct Made: Sendable {
        var record: Manifest.Record?
        var changes: [(path: String, draft: Draft?)] = []
        var warnings: [Diagnostic] = []
        var problems = Problems()
    }

    private let site: Site
    private let fonts = FontLibrary()
    /// Whether to only find out what is stale.
    package var isCheck = false
    package var progress: @Sendable (Double) -> Void = { _ in }
    package var isCancelled: @Sendable () -> Bool = { false }

    package init(_ site: Site) { self.site = site }

    package func run() throws -> Outcome {
        var problems = site.problems
        let writes = !isCheck && problems.diagnostics.isEmpty
        let lock = writes ? try FolderLock(site.output) : nil
        defer { withExtendedLifetime(lock) {} }

        let finished = Atomic(0)
        let results = site.entries.concurrentMap { entry in
            defer {
                progress(Double(finished.add(1, ordering: .relaxed).newValue) / Double(site.entries.count))
            }
            var made = Made()
            var faults = Problems()
            if !isCancelled() {
                faults.attempt(at: entry.location) { made = try make(entry, writes: writes) }
            }
            made.problems = faults
            return made
        }
        guard !isCancelled() else {
            throw Diagnostic("the build was interrupted, and the output is as it was")
        }
        var owners = [Manifest.fileName: "the manifest"]
        for (entry, made) in zip(site.entries, results) {
            problems.add(contentsOf: made.problems)
            for file in made.record?.files ?? [] {
                guard let other = owners.updateValue(entry.name.quoted, forKey: file.name.lowercased()),
                    site.problems.diagnostics.isEmpty
                else { continue }
                problems.add(
                    Diagnostic(
                        "\(entry.name.quoted) and \(other) would both write \(file.name.quoted)",
                        hint: "rename one", at: entry.location))
            }
        }
        try problems.check()

        let manifest = Manifest(records: results.compactMap(\.record))
        let (path, bytes) = (
            Path.join(site.output, Manifest.fileName), manifest.bytes(includingInline: false)
        )
        let previous = (try? File.read(path, limit: 1 << 30)) ?? []
        let kept = Set(manifest.records.flatMap(\.files).map(\.name))
        let leftovers =
            previous == bytes
            ? []
            : Manifest.leftovers(in: site.output, previous: previous, kept: kept).map {
                Path.join(site.output, $0)
            }
        var changes = results.flatMap(\.changes)
        if let data = site.dataPath {
            if writes { try Folder.create(Path.folder(of: data)) }
            changes += try change(manifest.bytes(includingInline: true), at: data, writes: writes)
        }
        changes += try change(bytes, at: path, writes: writes)
        if writes {
            // Removing comes first: on a disk that ignores case, a renamed heading's old file is its new one.
            for leftover in leftovers { try File.remove(leftover) }
            for change in changes { try change.draft?.commit() }
        }
        return Outcome(
            written: changes.map(\.path), removed: leftovers, headingCount: results.count,
            warnings: results.flatMap(\.warnings))
    }

    private func make(_ entry: Site.Entry, writes: Bool) throws -> Made {
        var product = try product(of: entry, named: entry.name)
        var checksums = product.output.files.map { Manifest.checksum($0.file.bytes) }
        let hash = Manifest.checksum(Array(checksums.joined().utf8))
        if entry.isFingerprinted, entry.recipe.kit == .none {
            product.output.files = product.output.files.map {
                ($0, OutputFile("\(entry.name).\(hash).\($0)", $1.bytes))
            }
        } else if entry.isFingerprinted {
            // The files of a kit name each other, so they are made again under their new name.
            product = try self.product(of: entry, named: "\(entry.name).\(hash)")
            checksums = product.output.files.map { Manifest.checksum($0.file.bytes) }
        }
        let files = product.output.files
        let inline =
            site.dataPath == nil
            ? nil : (files.first { $0.role == "html" } ?? files.first { $0.role == "svg" })?.file.bytes
        let record = Manifest.Record(
            name: entry.name, hash: hash, files: zip(files, checksums).map { ($0.role, $0.file.name, $1) },
            width: product.output.width,
            height: product.output.height, label: product.output.label, markup: product.output.markup,
            inline: inline.map { String(decoding: $0.dropLast(), as: UTF8.self) })
        return Made(
            record: record,
            changes: try files.flatMap {
                try change($0.file.bytes, at: Path.join(site.output, $0.file.name), writes: writes)
            },
            warnings: product.warnings.map { $0.located(at: entry.location) })
    }

    private func product(of entry: Site.Entry, named name: String) throws(Diagnostic) -> Warned<Product> {
        do {
            return try entry.recipe.product(named: name, folder: site.outputAsWritten, fonts: fonts)
        } catch {
            let isAboutFont = (try? Compositor(entry.recipe.heading.typeSettings(), library: fonts)) == nil
            throw error.located(at: (isAboutFont ? entry.fontLocation : nil) ?? entry.textLocation)
        }
    }

    /// Nothing if the file has these bytes already.
    private func change(_ bytes: [UInt8], at path: String, writes: Bool) throws(Diagnostic) -> [(
        path: String, draft: Draft?
    )] {
        if File.Status(of: path)?.size == bytes.count, (try? File.read(path, limit: bytes.count)) == bytes {
            return []
        }
        return [(path, writes ? try Draft(bytes, for: path) : nil)]
    }
}
