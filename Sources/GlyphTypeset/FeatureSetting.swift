import GlyphSupport

/// An OpenType feature, switched on or off or set to one of its alternates.
package struct FeatureSetting: Hashable, Sendable {
    let tag: Tag
    package let value: UInt32

    package var name: String { tag.description }

    init(_ tag: Tag, value: UInt32) {
        self.tag = tag
        self.value = value
    }

    /// Reads "tnum", "-kern", "kern=0" or "salt=2".
    package init(parsing text: String) throws(Diagnostic) {
        let hasMinus = text.first == "-"
        let hasSign = hasMinus || text.first == "+"
        let unsigned = text.dropFirst(hasSign ? 1 : 0)
        let parts = unsigned.split(separator: "=", maxSplits: 1).map { $0.trimmed.lowercased() }
        let impliedValue: UInt32 = hasMinus ? 0 : 1
        let value = parts.count == 2 ? Self.value(of: parts[1]) : impliedValue
        guard let tag = parts.first.flatMap(Tag.init(parsing:)), let value else {
            throw Diagnostic(
                "\(text.quoted) is not an OpenType feature", hint: "give one such as tnum, kern=0 or salt=2",
                option: "feature")
        }
        self.init(tag, value: value)
    }

    private static func value(of word: String) -> UInt32? {
        switch word {
        case "on": 1
        case "off": 0
        default: UInt32(word)
        }
    }
}
