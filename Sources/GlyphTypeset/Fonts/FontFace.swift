import CGlyphHarfBuzz
import GlyphSupport

/// One face of a font file, at no particular size. HarfBuzz lets many threads read it at once.
final class FontFace: @unchecked Sendable {
    struct Axis {
        let tag: Tag
        let range: ClosedRange<Double>
    }

    let pointer: OpaquePointer?
    let axes: [Axis]
    /// Where the face came from, for people: a path, or "built in".
    let source: String

    init(_ blob: Blob, index: Int, source: String) {
        pointer = hb_face_create(blob.pointer, UInt32(index))
        hb_face_make_immutable(pointer)
        self.source = source
        var count = hb_ot_var_get_axis_count(pointer)
        var infos = [hb_ot_var_axis_info_t](repeating: .init(), count: Int(count))
        hb_ot_var_get_axis_infos(pointer, 0, &count, &infos)
        axes = infos.map {
            Axis(tag: Tag($0.tag), range: Double($0.min_value)...Double(max($0.min_value, $0.max_value)))
        }
    }

    deinit { hb_face_destroy(pointer) }

    var unitsPerEm: Int { Int(hb_face_get_upem(pointer)) }
    var family: String { name(16) ?? name(1) ?? source }
    /// The names by which a person may pick this face from a collection.
    var names: [String] { [4, 6, 16, 1].compactMap(name) }
    var hasBitmaps: Bool { hb_ot_color_has_png(pointer) != 0 }

    /// Whether the face has colour glyphs in any format, drawable or not.
    var hasColor: Bool { hasBitmaps || has("COLR") || has("SVG ") }
    var isItalic: Bool { (table("OS/2").number(at: 62, size: 2) ?? 0) & 0x201 != 0 }

    /// Whether the tables that drawing and shaping need are there.
    var isDrawable: Bool {
        hb_face_get_glyph_count(pointer) > 0 && ["head", "hhea", "hmtx", "cmap"].allSatisfy(has)
            && (hasBitmaps || has("glyf") && has("loca") || has("CFF ") || has("CFF2"))
    }

    /// What the face's `fsType` forbids that a heading would do.
    var embeddingBan: String? {
        let flags = table("OS/2").number(at: 8, size: 2) ?? 0
        if flags & 0xE == 2 { return "forbids embedding" }  // Of several levels, the most lenient holds.
        if flags & 0x200 != 0, !hasBitmaps { return "forbids embedding its outlines" }
        return flags & 0x100 != 0 ? "forbids embedding a subset" : nil
    }

    func hasFeature(_ feature: Tag) -> Bool {
        [Tag("GSUB"), "GPOS"].contains { table in
            var count = hb_ot_layout_table_get_feature_tags(pointer, table.rawValue, 0, nil, nil)
            var tags = [hb_tag_t](repeating: 0, count: Int(count))
            hb_ot_layout_table_get_feature_tags(pointer, table.rawValue, 0, &count, &tags)
            return tags.contains(feature.rawValue)
        }
    }

    private func table(_ tag: Tag) -> Blob { Blob(owning: hb_face_reference_table(pointer, tag.rawValue)) }
    private func has(_ tag: Tag) -> Bool { table(tag).count > 0 }

    private func name(_ identifier: hb_ot_name_id_t) -> String? {
        var buffer = [CChar](repeating: 0, count: 256)
        var length = UInt32(buffer.count)
        guard hb_ot_name_get_utf8(pointer, identifier, nil, &length, &buffer) > 0 else { return nil }
        return String(decoding: buffer[..<Int(length)].map(UInt8.init(bitPattern:)), as: UTF8.self).printable
    }
}
