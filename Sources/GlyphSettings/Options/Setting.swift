import GlyphSupport
import GlyphYAML

/// One option with its value, as a person gave it.
package struct Setting: Sendable {
    package enum Value: Sendable {
        /// From the command line: one text each time that the option was given, and none if its value is missing.
        case arguments([String])
        case file(YAML)
    }

    /// In lower case.
    package let name: String
    package var value: Value
    /// Where the name stands; `nil` on the command line.
    package let location: SourceLocation?

    package init(_ name: String, _ value: Value, at location: SourceLocation? = nil) {
        (self.name, self.value, self.location) = (name.lowercased(), value, location)
    }

    package init(_ entry: YAML.Entry) { self.init(entry.key, .file(entry.value), at: entry.keyLocation) }

    /// Where the value stands.
    package var valueLocation: SourceLocation? {
        if case .file(let yaml) = value { yaml.location } else { location }
    }

    /// The name as it was written.
    var spelling: String { location == nil ? "--" + name : name }

    /// The one value. On the command line the last one counts.
    package func text() throws(Diagnostic) -> String {
        switch value {
        case .file(let yaml): return try yaml.text(for: name)
        case .arguments(let texts):
            guard let text = texts.last else { throw Diagnostic("\(spelling) needs a value") }
            return text
        }
    }

    /// Every value. In a file, a mapping's entries are read as `key=value`.
    package func texts() throws(Diagnostic) -> [String] {
        switch value {
        case .arguments(let texts): return texts.isEmpty ? [try text()] : texts
        case .file(let yaml):
            guard case .mapping(let entries) = yaml.content else {
                return try yaml.items.map { item throws(Diagnostic) in try item.text(for: name) }
            }
            return try entries.map { entry throws(Diagnostic) in
                "\(entry.key)=\(try entry.value.text(for: entry.key))"
            }
        }
    }

    /// The settings within a mapping.
    package func children() throws(Diagnostic) -> [Setting] {
        if case .file(let yaml) = value { try yaml.settings(for: name) } else { [] }
    }

    /// Runs `body`, and places what it throws at this setting's value.
    package func located<Result>(_ body: () throws -> Result) throws -> Result {
        do { return try body() } catch let diagnostic as Diagnostic {
            throw diagnostic.located(at: valueLocation)
        }
    }

    /// Whether this is a key that starts with "x-", which is free for users to keep anchors under.
    package var isUsersOwn: Bool { name.hasPrefix("x-") }

    /// Runs `body`, and puts this setting's name before a message of its that does not have it.
    func named<Result>(_ body: () throws -> Result) throws -> Result {
        do {
            return try body()
        } catch var diagnostic as Diagnostic {
            if !diagnostic.message.split(separator: " ").contains(where: { $0 == name || $0 == spelling }) {
                diagnostic.message = "\(spelling): \(diagnostic.message)"
            }
            throw diagnostic
        }
    }
}

extension [Setting] {
    package subscript(name: String) -> Setting? { last { $0.name == name } }

    /// Refuses every key that is not one of `names`.
    package func check(allowing names: [String]) throws(DiagnosticList) {
        var problems = DiagnosticList()
        for setting in self where !names.contains(setting.name) {
            problems.add(Diagnostic.unknown("key", setting.name, among: names).located(at: setting.location))
        }
        try problems.check()
    }

    /// The settings that can only be meant for an effect.
    func effectSettings(problems: inout DiagnosticList) -> [Setting] {
        filter {
            Option.named($0.name) == nil && ($0.location == nil || !RenderRequest.fileKeys.contains($0.name))
        }
            + (problems.read(self["set"]) { try $0.assignments() } ?? [])
    }
}
