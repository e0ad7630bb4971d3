import GlyphSupport

/// The named values of one page or one row of a sheet, from which a heading is made. Each is plain text.
package struct Record: Sendable {
    private struct Value {
        let text: String
        /// Which item of the outermost list it is in; 0 if it is in none.
        let item: Int
    }

    /// By name, in lower case. A list has several.
    private var values: [String: [Value]] = [:]
    /// Why some fields could not be read, by their outermost names in lower case.
    private var faults: [String: Diagnostic] = [:]

    package init() {}

    /// The names of its fields, in order.
    package var names: [String] { values.keys.sorted() }

    /// The value of a field, whatever the letter case of its name; `nil` if that is missing or blank.
    ///
    /// The items of a list are joined by commas. As in Hugo, a field may also stand under `params`.
    package subscript(name: String) -> String? {
        let own = list(name)
        let texts = own.isEmpty ? list("params." + name) : own
        return texts.isEmpty ? nil : texts.joined(separator: ", ")
    }

    /// The items of a field. A single value is a list of one.
    package func list(_ name: String) -> [String] { values[name.lowercased(), default: []].map(\.text) }

    /// The fields within a field; for a list, those of each of its items.
    package func records(in name: String) -> [Record] {
        let prefix = name.lowercased() + "."
        var recordsByItem: [Int: Record] = [:]
        for (key, values) in values where key.hasPrefix(prefix) {
            for value in values {
                recordsByItem[value.item, default: Record()].add(
                    value.text, to: String(key.dropFirst(prefix.count)))
            }
        }
        return recordsByItem.sorted { $0.key < $1.key }.map(\.value)
    }

    /// A record with one field, which holds all of these.
    package func placed(under name: String) -> Record {
        var outer = Record()
        for (key, value) in values { outer.values["\(name.lowercased()).\(key)"] = value }
        return outer
    }

    /// Why a field could not be read; `nil` if it could, or is not there.
    package func fault(in name: String) -> Diagnostic? {
        faults[Self.outermostField(of: name)]
    }

    /// Adds a value to those that the field has, unless nothing of it would show.
    package mutating func add(_ value: String, to name: String, item: Int = 0) {
        guard !value.isInvisible else { return }
        values[name.lowercased(), default: []].append(Value(text: value.trimmed, item: item))
    }

    mutating func add(_ fault: Diagnostic, to name: String) { faults[Self.outermostField(of: name)] = fault }

    private static func outermostField(of name: String) -> String {
        name.lowercased().prefix { $0 != "." }.trimmed
    }
}
