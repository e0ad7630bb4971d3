import GlyphSupport

/// An OpenType feature, switched on or off or set to one of its alternates.
package struct FeatureSetting: Hashable, Sendable {
    let tag: Tag
    let value: UInt32

    init(_ tag: Tag, value: UInt32) { (self.tag, self.value) = (tag, value) }

    /// Reads "tnum", "-kern", "kern=0" or "salt=2".
    package init(parsing text: String) throws(Diagnostic) {
        let sign = text.first.flatMap { "+-".contains($0) ? $0 : nil }
        let parts = text.dropFirst(sign == nil ? 0 : 1).split(separator: "=", maxSplits: 1).map {
            $0.trimmed.lowercased()
        }
        let value =
            parts.count == 2 ? ["on": 1, "off": 0][parts[1]] ?? UInt32(parts[1]) : sign == "-" ? 0 : 1
        guard let tag = parts.first.flatMap(Tag.init(parsing:)), let value else {
            throw Diagnostic(
                "\(text.quoted) is not an OpenType feature", hint: "give one such as tnum, kern=0 or salt=2")
        }
        self.init(tag, value: value)
    }
}
