import GlyphSupport

/// The named values of one page or one row of a sheet, from which a heading is made. Each is plain text.
package struct Record: Sendable {
    /// By name, in lower case. A list has several.
    private var values: [String: [String]] = [:]

    package init() {}

    /// The names of its fields, in order.
    package var names: [String] { values.keys.sorted() }

    /// The value of a field, whatever the letter case of its name; `nil` if that is missing or blank.
    ///
    /// The items of a list are joined by commas. As in Hugo, a field may also stand under `params`.
    package subscript(name: String) -> String? {
        let key = name.lowercased()
        return (values[key] ?? values["params." + key])?.joined(separator: ", ")
    }

    /// Adds a value to those that the field has.
    package mutating func add(_ value: String, to name: String) {
        let text = value.trimmed
        if !text.isEmpty { values[name.lowercased(), default: []].append(text) }
    }
}
