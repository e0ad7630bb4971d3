import GlyphBase
import GlyphScene

/// All that decides how text is set. Lengths are in px.
package struct TypeSettings: Sendable {
    package var design = Design.rounded
    /// Files and families, in order of preference.
    package var fonts: [String] = []
    package var size: Double
    package var weight = 400.0
    package var isItalic = false
    package var axes: [AxisSetting] = []
    package var features: [FeatureSetting] = []
    /// A BCP 47 tag.
    package var language: String?
    package var alignment = Alignment.center
    package var lineSpacing = 0.0
    package var letterSpacing = 0.0
    package var maxWidth: Double?

    package init(size: Double) { self.size = size }

    /// Returns `tag` with hyphens if it has the form of a BCP 47 language tag.
    package static func language(_ tag: String) throws(Diagnostic) -> String {
        let parts = tag.trimmed.split(omittingEmptySubsequences: false) { $0 == "-" || $0 == "_" }
        let isWellFormed = parts.allSatisfy { part in
            (1...8).contains(part.count) && part.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) }
        }
        guard isWellFormed, parts.count <= 8, (2...3).contains(parts[0].count),
            parts[0].allSatisfy(\.isLetter)
        else {
            throw Diagnostic(
                "\(tag.quoted) is not a language tag", hint: "give one such as tr, ja or zh-Hant")
        }
        return parts.joined(separator: "-")
    }
}

/// A place on one axis of a variable font.
package struct AxisSetting: Sendable {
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

/// An OpenType feature, switched on or off or set to one of its alternates.
package struct FeatureSetting: Sendable {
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
