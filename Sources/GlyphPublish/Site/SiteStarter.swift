import GlyphFiles
import GlyphKits
import GlyphSupport

/// What `init` writes into a folder. A site file that is there already stays, and so does any file that was edited.
package struct SiteStarter {
    package private(set) var writes: [PlannedWrite] = []
    /// One for each file that stays.
    package private(set) var warnings: [Diagnostic] = []

    package init(for generator: Generator, in folder: String) {
        for file in generator.files {
            let path = Path.join(folder, file.path)
            let existing = File.contents(ofRegularFile: path).map(Provenance.init(markOf:))
            if File.Status(of: path) == nil || existing == .made {
                writes.append(PlannedWrite(file.bytes, to: path, recognize: Provenance.init(markOf:)))
            } else {
                let keys = Self.reminder(ofKeysIn: file, for: generator)
                let hint =
                    file.comment == nil ? keys : "for this release's, remove it and run the command again"
                warnings.append(Diagnostic("\(path.quoted) is there already, and was kept", hint: hint))
            }
        }
        let schemaPath = Path.join(folder, "glyphcast.schema.json")
        writes.append(PlannedWrite(SiteSchema.bytes, to: schemaPath, recognize: Provenance.init(markOf:)))
    }

    /// A generator finds the headings only if the site file puts them where the starter does.
    private static func reminder(ofKeysIn file: Generator.StarterFile, for generator: Generator) -> String? {
        let lines = file.text.split(separator: "\n").filter {
            generator != .html && ["pages:", "output:", "data:"].contains(where: $0.hasPrefix)
        }
        return lines.isEmpty ? nil : "see that it has \(lines.map(\.quoted).listed(with: "and"))"
    }
}
