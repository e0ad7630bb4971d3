import GlyphFiles
import GlyphPlatform
import GlyphSupport

/// What `init` writes into a folder. A starter file that is there already is the user's, and stays.
package struct SiteStarter {
    package private(set) var writes: [PlannedWrite] = []
    /// One for each file that stays.
    package private(set) var warnings: [Diagnostic] = []

    package init(for generator: Generator, in folder: String) {
        for file in generator.files {
            let path = Path.join(folder, file.path)
            let isOutdated = File.contents(ofRegularFile: path).map(file.supersedes) ?? false
            if File.Status(of: path) == nil || isOutdated {
                writes.append(
                    PlannedWrite(Array(file.text.utf8), to: path) { file.supersedes($0) ? .made : .foreign })
            } else {
                let hint = generator == .html ? nil : Self.reminder(ofKeysIn: file)
                warnings.append(Diagnostic("\(path.quoted) is there already, and was kept", hint: hint))
            }
        }
        let schemaPath = Path.join(folder, "glyphcast.schema.json")
        writes.append(
            PlannedWrite(Array(SiteSchema.json.text.utf8), to: schemaPath) {
                Self.isSchema($0) ? .made : .foreign
            })
    }

    /// A generator finds the headings only if the site file puts them where the starter does.
    private static func reminder(ofKeysIn file: Generator.StarterFile) -> String? {
        let lines = file.text.split(separator: "\n").filter {
            $0.hasPrefix("output:") || $0.hasPrefix("data:")
        }
        return lines.isEmpty ? nil : "see that it has \(lines.map(\.quoted).listed(with: "and"))"
    }

    private static func isSchema(_ bytes: [UInt8]) -> Bool {
        struct Schema: Decodable { let title: String }
        return (try? JSONDecoder().decode(Schema.self, from: Data(bytes)))?.title == SiteSchema.title
    }
}
