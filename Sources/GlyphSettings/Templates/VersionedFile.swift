import GlyphFiles
import GlyphSupport
import GlyphYAML

/// A YAML file that users keep: a template, an effect or a site. It names the version of its format.
package struct VersionedFile {
    /// The newest version that this release reads.
    package static let currentVersion = 1

    /// All entries but the version.
    package let settings: [Setting]
    package let location: SourceLocation
    /// Where YAML may have read something other than what was meant.
    package let warnings: [Diagnostic]

    package init(path: String, kind: String, inputs: InputFiles) throws(Diagnostic) {
        try self.init(bytes: inputs.read(path, limit: Limits.yamlFileBytes), path: path, kind: kind)
    }

    init(bytes: [UInt8], path: String, kind: String) throws(Diagnostic) {
        let document = try YAMLDocument(bytes: bytes, file: path)
        let all = try document.root.settings(for: "a \(kind) file")
        location = document.root.location
        guard let version = all["version"] else {
            throw Diagnostic(
                "the \(kind) file has no version", hint: "start it with 'version: 1'", at: location)
        }
        let text = try version.text()
        guard let number = Double(decimal: text.trimmed), number >= 1 else {
            throw Diagnostic(
                "\(text.quoted) is not a version", hint: "write 'version: 1'", at: version.valueLocation)
        }
        guard number <= Double(Self.currentVersion) else {
            throw Diagnostic(
                "the file has version \(text.trimmed), and Glyphcast \(glyphcastVersion) reads up to version \(Self.currentVersion)",
                hint: "upgrade Glyphcast", at: version.valueLocation)
        }
        settings = all.filter { $0.name != "version" && $0.name != "$schema" }
        warnings = settings.filter { !$0.isUsersOwn }.flatMap { setting -> [Diagnostic] in
            guard case .file(let yaml) = setting.value else { return [] }
            return document.doubts(about: yaml, key: setting.name)
        }
    }
}
