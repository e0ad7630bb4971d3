import GlyphSupport
import GlyphYAML

/// One option with its value, as a person gave it. The value has not been checked yet.
package struct Setting: Sendable {
    package enum Value: Sendable {
        /// One text for each time that the option was given. It is empty if the value was left out.
        case arguments([String])
        case file(YAML)
    }

    /// Where a setting comes from, which decides how messages speak of it.
    package enum Origin: Sendable {
        /// A key in a file, at this place.
        case file(SourceLocation)
        /// Given by the caller, whose users write `prefix` before the name of an option.
        case direct(prefix: String)
        /// Sent to a server. It may name only what is built in, or is among these assets.
        case request(AssetFolder)
    }

    /// In lower case.
    package let name: String
    package var value: Value
    package let origin: Origin
    /// Whether it sets a parameter of the effect, even if an option has the same name.
    var isLeftToEffect = false

    package init(_ name: String, _ value: Value, origin: Origin) {
        self.name = name.lowercased()
        self.value = value
        self.origin = origin
    }

    /// A setting that a Swift program gives.
    package init(_ name: String, _ value: Value) {
        self.init(name, value, origin: .direct(prefix: ""))
    }

    /// A flag of a command line. Messages write `prefix` before its name, and before any name that they suggest.
    package init(flag name: String, values: [String], prefix: String) {
        self.init(name, .arguments(values), origin: .direct(prefix: prefix))
    }

    /// A setting whose key stands at `location` in a file.
    package init(_ name: String, _ value: Value, at location: SourceLocation) {
        self.init(name, value, origin: .file(location))
    }

    package init(_ entry: YAML.Entry) {
        self.init(entry.key, .file(entry.value), at: entry.keyLocation)
    }

    package var isFromFile: Bool { location != nil }

    /// Where the name stands, for a diagnostic to point at.
    package var location: SourceLocation? {
        if case .file(let location) = origin { location } else { nil }
    }

    /// All that the setting may name; `nil` if it may name any file.
    var assets: AssetFolder? {
        if case .request(let assets) = origin { assets } else { nil }
    }

    /// Where the value stands, for a diagnostic to point at.
    package var valueLocation: SourceLocation? { yaml?.location ?? location }

    /// Whether this is a key that starts with "x-", which is free for users to keep anchors under.
    package var isUsersOwn: Bool { name.hasPrefix("x-") }

    /// What is written before the name of an option where this setting comes from.
    var prefix: String {
        if case .direct(let prefix) = origin { prefix } else { "" }
    }

    /// The general option that this sets, if any.
    var option: Option? { isLeftToEffect ? nil : Option.named(name) }

    /// The name as it was written.
    var spelling: String { prefix + name }

    /// The value, if it is written in YAML.
    var yaml: YAML? {
        guard case .file(let yaml) = value else { return nil }
        return yaml
    }

    // MARK: The value as texts, or as further settings

    /// The one value. Of several arguments, the last one counts.
    package func text() throws(Diagnostic) -> String {
        switch value {
        case .file(let yaml):
            return try yaml.text(ofKey: name)
        case .arguments(let texts):
            guard let text = texts.last else { throw missingValue }
            return text
        }
    }

    /// Every value. In a file, a mapping's entries are read as `key=value`.
    package func texts() throws(Diagnostic) -> [String] {
        switch value {
        case .arguments(let texts):
            guard !texts.isEmpty else { throw missingValue }
            return texts
        case .file(let yaml):
            guard case .mapping(let entries) = yaml.content else {
                return try yaml.items.map { item throws(Diagnostic) in try item.text(ofKey: name) }
            }
            return try entries.map { entry throws(Diagnostic) in
                let text = try entry.value.text(ofKey: entry.key)
                return "\(entry.key)=\(text)"
            }
        }
    }

    /// Every value, with lists such as "tnum,ss01" taken apart.
    package func words() throws(Diagnostic) -> [String] {
        try texts().flatMap { text in
            text.split(separator: ",", omittingEmptySubsequences: false).map(\.trimmed)
        }
    }

    /// The settings within a mapping.
    package func children() throws(Diagnostic) -> [Setting] {
        guard let yaml else { return [] }
        return try yaml.settings(for: name)
    }

    /// The texts of a heading, with their escapes read.
    func headingTexts() throws(Diagnostic) -> [String] {
        guard let yaml else { return try texts() }
        return try yaml.items.map { item throws(Diagnostic) in
            var text = try item.text(ofKey: name)
            // A block scalar ends in a line break that nobody means as an empty line.
            if text.last == "\n" { text.removeLast() }
            return text.unescaped
        }
    }

    /// The settings inside a `set`, which is a mapping or a list of `name=value`.
    func assignments() throws(Diagnostic) -> [Setting] {
        if case .mapping(let entries) = yaml?.content { return entries.map(Setting.init) }
        return try texts().map { text throws(Diagnostic) in
            let parts = text.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
            guard parts.count == 2 else {
                throw Diagnostic.unreadable(text, for: name, hint: "give name=value")
            }
            return Setting(parts[0].trimmed, .arguments([String(parts[1])]), origin: origin)
        }
    }

    private var missingValue: Diagnostic { Diagnostic("\(spelling) needs a value", option: name) }
}
