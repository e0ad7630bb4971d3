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
