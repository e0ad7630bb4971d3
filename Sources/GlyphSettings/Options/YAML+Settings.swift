import GlyphSupport
import GlyphYAML

extension YAML {
    /// A mapping's entries as settings, none of which may have a name outside `names`.
    package func settings(for name: String, allowing names: [String]) throws -> [Setting] {
        let settings = try settings(for: name)
        try settings.check(allowing: names)
        return settings
    }

    /// A mapping's entries as settings, whose names ignore letter case.
    package func settings(for name: String) throws(Diagnostic) -> [Setting] {
        let settings = try entries(for: name).map(Setting.init)
        var seen = Set<String>()
        if let repeated = settings.first(where: { !seen.insert($0.name).inserted }) {
            throw Diagnostic(
                "\(repeated.name.quoted) is repeated", hint: "remove one; keys ignore letter case",
                at: repeated.location)
        }
        return settings
    }
}
