import GlyphSupport

/// A place on one axis of a variable font.
package struct AxisSetting: Hashable, Sendable {
    let tag: Tag
    package let value: Double

    package var name: String { tag.description }

    package init(_ name: String, value: Double) throws(Diagnostic) {
        guard let tag = Tag(parsing: name), value.isFinite else {
            throw Diagnostic(
                "\(name.quoted) is not an axis setting", hint: "give four letters and a number, as in wdth=80"
            )
        }
        (self.tag, self.value) = (tag, value)
    }

    /// Reads "wdth=80".
    package init(parsing text: String) throws(Diagnostic) {
        let parts = text.split(separator: "=", maxSplits: 1).map(\.trimmed)
        let value = parts.count == 2 ? Double(decimal: parts[1]) : nil
        try self.init(value == nil ? text : parts[0], value: value ?? .nan)
    }
}
