import GlyphFiles
import GlyphHeading
import GlyphSupport
import GlyphYAML

/// A YAML file that users keep: a template, an effect or a site. It names the version of its format.
package struct VersionedFile {
    /// The newest version that this release reads.
    package static let currentVersion = 1

    let path: String
    /// All entries but the version and the schema.
    package let settings: [Setting]
    /// Where the content starts.
    package let location: SourceLocation
    /// Where YAML may have read something other than what was meant.
    package let warnings: [Diagnostic]

    /// - Parameter kind: What the file is, such as "template", for errors.
    package init(path: String, kind: String, inputs: InputFiles) throws(Diagnostic) {
        let bytes = try inputs.read(path, limit: Limits.yamlFileBytes)
        try self.init(bytes: bytes, path: path, kind: kind)
    }

    init(bytes: [UInt8], path: String, kind: String) throws(Diagnostic) {
        let document = try YAMLDocument(bytes: bytes, file: path)
        let entries = try document.root.settings(for: "a \(kind) file")
        guard let version = entries["version"] else {
            throw Diagnostic(
                "the \(kind) file has no version", hint: "start it with 'version: 1'",
                at: document.root.location)
        }
        try Self.check(version: version)

        self.path = path
        location = document.root.location
        settings = entries.filter { $0.name != "version" && $0.name != "$schema" }
        warnings = Array(
            try settings.map { setting throws(Diagnostic) in try Self.doubts(about: setting, in: document) }
                .joined())
    }

    private static func check(version: Setting) throws(Diagnostic) {
        let text = try version.text()
        guard let number = Double(decimal: text.trimmed), number >= 1 else {
            throw Diagnostic(
                "\(text.quoted) is not a version", hint: "write 'version: 1'", offendingText: text,
                at: version.valueLocation)
        }
        guard number <= Double(currentVersion) else {
            throw Diagnostic(
                "the file has version \(text.trimmed), "
                    + "and Glyphcast \(glyphcastVersion) reads up to version \(currentVersion)",
                hint: "upgrade Glyphcast", at: version.valueLocation)
        }
    }

    private static func doubts(about setting: Setting, in document: YAMLDocument) throws(Diagnostic)
        -> [Diagnostic]
    {
        guard !setting.isUsersOwn, let yaml = setting.yaml else { return [] }
        return try document.doubts(about: yaml, key: setting.name) { keys in
            // A heading of a site may be just its text.
            let isHeading = keys.count == 2 && keys[0] == "headings"
            return isHeading || ["text", "label", "alt"].contains(keys.last?.lowercased())
        } isNumberList: { key in
            ValueSyntax(ofKey: key.lowercased()) == .numberList
        }
    }
}
