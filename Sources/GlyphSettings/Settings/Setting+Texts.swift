import GlyphMotionTree
import GlyphSupport
import GlyphYAML

// Reads the value of a setting as texts, or as further settings.
extension Setting {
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
