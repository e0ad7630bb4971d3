import GlyphGraphics
import GlyphSupport

extension FontFace {
    /// The `fsType` field of the `OS/2` table, and those of its bits that are no level.
    private enum Embedding {
        static let offset = 8
        static let noSubsetting = 0x100
        static let bitmapsOnly = 0x200
        /// In a table of an earlier version those two bits mean nothing, and must be ignored.
        static let firstVersionWithHighBits = 2
    }

    func readLicence() -> FontLicence {
        let flags = os2Field(at: Embedding.offset)
        var licence = FontLicence()
        licence.fontName = source == Self.builtInSource ? family : "\(family) (\(source.quoted))"
        licence.copyright = copyright
        // If several levels are set, the most lenient holds.
        licence.level = FontLicence.Level.allCases.first { flags & $0.rawValue != 0 } ?? .installable
        if os2Field(at: 0) >= Embedding.firstVersionWithHighBits {
            licence.forbidsSubsets = flags & Embedding.noSubsetting != 0
            licence.forbidsOutlines = flags & Embedding.bitmapsOnly != 0 && !hasBitmaps
        }
        return licence
    }
}
