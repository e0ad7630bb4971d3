import GlyphFiles
import GlyphHTML
import GlyphSVG
import GlyphSupport

extension Provenance {
    /// Where a file came from, by its mark alone.
    package init(markOf file: [UInt8]) {
        let signatures = [FileMark.isIntact, HTMLTextSignature.isIntact, SVGSignature.isIntact]
        var provenance = Provenance.foreign
        for isIntact in signatures where provenance != .made {
            if let isIntact = isIntact(file) { provenance = isIntact ? .made : .edited }
        }
        self = provenance
    }
}

extension [OutputFile] {
    /// Writes a kit's files into a folder, making it if need be, and removes those that the kit no longer has.
    ///
    /// If one cannot be written, or would replace a file that is not as Glyphcast made it, no file changes.
    ///
    /// - Parameter force: Whether to replace such files too.
    public func write(to folder: String, force: Bool = false) throws(Diagnostic) {
        try transaction(into: folder, inputs: InputFiles(), isForced: force).commit()
    }

    /// Plans to write a kit that no manifest lists.
    ///
    /// - Parameter namedPath: The one file that the user has named, if any.
    package func transaction(
        into folder: String, namedPath: String? = nil, inputs: InputFiles, isForced: Bool
    ) -> FileTransaction {
        let writes = map { file in
            let path = Path.join(folder, file.name)
            return path == namedPath
                ? PlannedWrite(file.bytes, toNamedFile: path)
                : PlannedWrite(file.bytes, to: path, recognize: Provenance.init(markOf:))
        }
        let stale = droppedNames(in: folder).compactMap { name in
            PlannedRemoval(Path.join(folder, name)) { Provenance(markOf: $0) == .made }
        }
        return FileTransaction(writes, removing: stale, inputs: inputs, isForced: isForced)
    }

    /// The files that the kit's markup and style sheet name as they stand on disk, and that the kit no longer has.
    private func droppedNames(in folder: String) -> [String] {
        let referrers = filter { ["html", "css"].contains(Path.fileExtension(of: $0.name)) }
        let named = referrers.flatMap { file -> [String] in
            guard let earlier = File.contents(ofRegularFile: Path.join(folder, file.name)),
                earlier != file.bytes,
                Provenance(markOf: earlier) == .made
            else { return [] }
            return Self.names(
                in: String(decoding: earlier, as: UTF8.self), withStem: Path.stem(of: file.name))
        }
        return named.uniqued(by: \.self).filter { name in !contains { $0.name == name } }
    }

    /// The names at the ends of the addresses from which some markup or a style sheet loads its files.
    private static func names(in text: String, withStem stem: String) -> [String] {
        // The address of a link is the user's, and a link comes before all pictures.
        let text = text.hasPrefix("<a ") ? text.dropFirst("<a ".count) : text[...]
        let openings = [" src=\"", " srcset=\"", " href=\"", "url("]
        let addresses = openings.flatMap { opening in
            text.ranges(of: opening).map { text[$0.upperBound...].prefix { $0 != "\"" && $0 != ")" } }
        }
        let encodedStem = stem.urlPath
        return addresses.map { Path.name(of: String($0)) }.filter { $0.hasPrefix(encodedStem) }.map { name in
            stem + name.dropFirst(encodedStem.count)
        }
    }
}

/// A set of files that serves one destination.
package enum Kit: String, NamedChoice {
    case none
    /// A light and a dark file, as WebKit ignores the colour scheme inside an `<img>`.
    case readme
    case email
    /// An inline heading whose CSS and fonts are files, for pages that forbid inline styles and `data:` URLs.
    case csp
    /// A PNG for link previews.
    case social
}
