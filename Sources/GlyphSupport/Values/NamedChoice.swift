/// An enumeration that users spell out by name.
@usableFromInline
package protocol NamedChoice: CaseIterable, RawRepresentable<String>, Sendable {}

extension NamedChoice {
    /// Every run lists the names of each choice, so other modules must be able to specialise this.
    @inlinable
    package static var names: [String] { allCases.map { $0.rawValue } }

    /// The case called `name`, in any letter case. `kind` says what it is, for the error.
    package init(named name: String, kind: String) throws(Diagnostic) {
        let key = name.trimmed.lowercased()
        guard let match = Self.allCases.first(where: { $0.rawValue.lowercased() == key }) else {
            throw .unknown(kind, name, among: Self.names)
        }
        self = match
    }
}

extension Bool {
    /// Reads true, yes or on, or their opposites, as the value of the option called `name`.
    package init(switch text: String, for name: String) throws(Diagnostic) {
        switch text.trimmed.lowercased() {
        case "true", "yes", "on": self = true
        case "false", "no", "off": self = false
        default: throw Diagnostic.unreadable(text, for: name, hint: "give true or false")
        }
    }
}
