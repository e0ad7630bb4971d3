import GlyphMotionTree
import GlyphSupport
import GlyphYAML

extension YAML {
    /// A mapping's entries as settings, none of which may have a name outside `names`.
    package func settings(for name: String, allowing names: [String]) throws -> [Setting] {
        let settings = try settings(for: name)
        try settings.check(allowing: names)
        return settings
    }

    /// A mapping's entries as settings, whose names ignore letter case. `name` says what it is, for errors.
    package func settings(for name: String) throws(Diagnostic) -> [Setting] {
        let settings = try entries(for: name).map(Setting.init)
        var seenNames = Set<String>()
        for setting in settings {
            let isNew = seenNames.insert(setting.name).inserted
            guard isNew else {
                throw Diagnostic(
                    "\(setting.name.quoted) is repeated", hint: "remove one; keys ignore letter case",
                    at: setting.location)
            }
        }
        return settings
    }

    /// The value as one text, read by what is known of its key.
    func text(ofKey key: String) throws(Diagnostic) -> String {
        try text(for: key, isPhrase: ValueSyntax(ofKey: key) == .phrase)
    }

    var isMapping: Bool {
        if case .mapping = content { true } else { false }
    }
}
