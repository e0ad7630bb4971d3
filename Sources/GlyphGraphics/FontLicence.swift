/// What a font allows of a document that embeds it, as its `fsType` says. A picture embeds no font.
package struct FontLicence: Sendable {
    /// From the most lenient to the strictest. The raw value is the bit of `fsType`.
    package enum Level: Int, CaseIterable, Sendable {
        case installable = 0
        case editable = 0x8
        case previewAndPrint = 0x4
        case restricted = 0x2
    }

    /// The font's family and file, for people.
    package var fontName = ""
    package var copyright: String?
    package var level = Level.installable
    package var forbidsSubsets = false
    package var forbidsOutlines = false

    package init() {}

    /// What is forbidden of a document that has the font's outlines; `nil` if nothing is.
    ///
    /// - Parameter isSubset: Whether they are in a font.
    package func ban(onEmbeddingAsSubset isSubset: Bool) -> String? {
        if level == .restricted { return "forbids embedding" }
        if forbidsOutlines { return "forbids embedding its outlines" }
        return forbidsSubsets && isSubset ? "forbids embedding a subset" : nil
    }
}
