import GlyphSupport

/// A place on one axis of a variable font.
package struct AxisSetting: Hashable, Sendable {
    let tag: Tag
    package let value: Double

    package var name: String { tag.description }

    package init(_ name: String, value: Double) throws(Diagnostic) {
        guard let tag = Tag(parsingPadded: name), value.isFinite else { throw Self.invalid(name) }
        self.tag = tag
        self.value = value
    }

    /// Reads "wdth=80".
    package init(parsing text: String) throws(Diagnostic) {
        let parts = text.split(separator: "=", maxSplits: 1).map(\.trimmed)
        guard parts.count == 2, let value = Double(decimal: parts[1]) else { throw Self.invalid(text) }
        try self.init(parts[0], value: value)
    }

    private static func invalid(_ text: String) -> Diagnostic {
        Diagnostic(
            "\(text.quoted) is not an axis setting",
            hint: "give up to four letters and a number, as in wdth=80", option: "axis")
    }
}
