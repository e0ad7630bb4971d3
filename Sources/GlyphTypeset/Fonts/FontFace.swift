import CGlyphHarfBuzz
import GlyphGraphics
import GlyphSupport

/// One face of a font file, at no particular size. HarfBuzz lets many threads read it at once.
final class FontFace: @unchecked Sendable {
    struct Axis {
        let tag: Tag
        let range: ClosedRange<Double>
        let defaultValue: Double
    }

    /// Records of the `name` table.
    private enum NameID: hb_ot_name_id_t {
        case copyright = 0
        case family = 1
        case fullName = 4
        case postScriptName = 6
        case typographicFamily = 16
    }

    /// The bits of `fsSelection` in the `OS/2` table.
    private enum Selection {
        static let offset = 62
        static let italic = 0x1
        static let oblique = 0x200
    }

    static let builtInSource = "built in"
    /// In characters.
    private static let longestName = 255

    let pointer: OpaquePointer?
    let axes: [Axis]
    /// Where the face came from, for people: a path, or "built in".
    let source: String
    private(set) var licence = FontLicence()

    init(_ blob: Blob, index: Int, source: String) {
        pointer = hb_face_create(blob.pointer, UInt32(index))
        hb_face_make_immutable(pointer)
        self.source = source
        var count = hb_ot_var_get_axis_count(pointer)
        var infos = [hb_ot_var_axis_info_t](repeating: .init(), count: Int(count))
        hb_ot_var_get_axis_infos(pointer, 0, &count, &infos)
        axes = infos.map { info in
            let least = Double(info.min_value)
            let greatest = Double(max(info.min_value, info.max_value))
            return Axis(tag: Tag(info.tag), range: least...greatest, defaultValue: Double(info.default_value))
        }
        licence = readLicence()
    }

    deinit { hb_face_destroy(pointer) }

    var unitsPerEm: Int { Int(hb_face_get_upem(pointer)) }
    var family: String { name(.typographicFamily) ?? name(.family) ?? source }
    /// The names by which a person may pick this face from a collection.
    var names: [String] { [NameID.fullName, .postScriptName, .typographicFamily, .family].compactMap(name) }
    var copyright: String? { text(ofName: .copyright) }
    /// A hash of the `head` table, which holds the font's version, its dates and a checksum of it all.
    var edition: String { Fingerprint(table("head").withBytes(Array.init)).text(length: 10) }
    var hasBitmaps: Bool { hb_ot_color_has_png(pointer) != 0 }

    /// Whether the face has colour glyphs in any format, drawable or not.
    var hasColor: Bool { hasBitmaps || has("COLR") || has("SVG ") }

    var isItalic: Bool { os2Field(at: Selection.offset) & (Selection.italic | Selection.oblique) != 0 }

    /// Whether the tables that drawing and shaping need are there.
    var isDrawable: Bool {
        guard hb_face_get_glyph_count(pointer) > 0 else { return false }
        guard ["head", "hhea", "hmtx", "cmap"].allSatisfy(has) else { return false }
        let hasTrueTypeOutlines = has("glyf") && has("loca")
        return hasTrueTypeOutlines || has("CFF ") || has("CFF2") || hasBitmaps
    }

    func hasFeature(_ feature: Tag) -> Bool {
        [Tag("GSUB"), "GPOS"].contains { table in
            var count = hb_ot_layout_table_get_feature_tags(pointer, table.rawValue, 0, nil, nil)
            var tags = [hb_tag_t](repeating: 0, count: Int(count))
            hb_ot_layout_table_get_feature_tags(pointer, table.rawValue, 0, &count, &tags)
            return tags.contains(feature.rawValue)
        }
    }

    func table(_ tag: Tag) -> Blob { Blob(owning: hb_face_reference_table(pointer, tag.rawValue)) }
    func has(_ tag: Tag) -> Bool { table(tag).count > 0 }

    /// A 16-bit field of the `OS/2` table; 0 if the font has none.
    func os2Field(at offset: Int) -> Int { table("OS/2").number(at: offset, size: 2) ?? 0 }

    private func name(_ identifier: NameID) -> String? {
        text(ofName: identifier).map { String($0.prefix(Self.longestName)).printable }
    }

    private func text(ofName identifier: NameID) -> String? {
        // With no buffer, the call gives only the length. The buffer also takes a closing zero.
        let length = Int(hb_ot_name_get_utf8(pointer, identifier.rawValue, nil, nil, nil))
        guard length > 0 else { return nil }
        var buffer = [CChar](repeating: 0, count: length + 1)
        var written = UInt32(buffer.count)
        hb_ot_name_get_utf8(pointer, identifier.rawValue, nil, &written, &buffer)
        return String(decoding: buffer[..<Int(written)].map(UInt8.init(bitPattern:)), as: UTF8.self)
    }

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
