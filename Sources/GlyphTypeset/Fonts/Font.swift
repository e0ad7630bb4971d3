import CGlyphHarfBuzz
import GlyphGraphics
import GlyphSupport

/// A face at one size and one place on its axes.
final class Font {
    let face: FontFace
    let pointer: OpaquePointer?
    let metrics: Glyph.Metrics
    /// Px for each font unit.
    let scale: Double
    private var glyphs: [UInt64: Glyph] = [:]

    init(_ face: FontFace, settings: TypeSettings) {
        self.face = face
        pointer = hb_font_create(face.pointer)
        scale = settings.size / Double(face.unitsPerEm)
        var wanted: [Tag: Double] = ["wght": settings.weight, "opsz": settings.size]
        if settings.isItalic, !face.isItalic {
            // CSS leans an oblique by 14°.
            if face.axes.contains(where: { $0.tag == "ital" }) {
                wanted["ital"] = 1
            } else {
                wanted["slnt"] = -14
            }
        }
        for axis in settings.axes { wanted[axis.tag] = axis.value }
        let variations = face.axes.compactMap { axis in
            wanted[axis.tag].map {
                hb_variation_t(tag: axis.tag.rawValue, value: Float($0.clamped(to: axis.range)))
            }
        }
        hb_font_set_variations(pointer, variations, UInt32(variations.count))
        var extents = hb_font_extents_t()
        hb_font_get_h_extents(pointer, &extents)
        metrics = Glyph.Metrics(
            size: settings.size, ascent: Double(extents.ascender) * scale,
            descent: -Double(extents.descender) * scale,
            lineGap: Double(extents.line_gap) * scale, unitsPerEm: face.unitsPerEm,
            hasOverlaps: !face.axes.isEmpty)
    }

    deinit { hb_font_destroy(pointer) }

    /// Whether this is a font of emoji, whose digits and spaces are not meant for text.
    lazy var isEmoji = face.hasColor && nominalGlyph(for: "a") == nil && nominalGlyph(for: "A") == nil
    lazy var hasColor = face.hasColor

    /// The glyph that the font's `cmap` gives.
    func nominalGlyph(for scalar: Unicode.Scalar) -> UInt32? {
        var identifier: hb_codepoint_t = 0
        return hb_font_get_nominal_glyph(pointer, scalar.value, &identifier) != 0 && identifier != 0
            ? identifier : nil
    }

    /// For each glyph that the `cmap` gives to one of `scalars`, the last such scalar.
    func characters(among scalars: [Unicode.Scalar]) -> [UInt32: Unicode.Scalar] {
        Dictionary(scalars.compactMap { scalar in nominalGlyph(for: scalar).map { ($0, scalar) } }) { $1 }
    }

    func advance(of identifier: UInt32) -> Double {
        Double(hb_font_get_glyph_h_advance(pointer, identifier)) * scale
    }

    func glyph(_ identifier: UInt32, standingFor character: Unicode.Scalar?) -> Glyph {
        let key = UInt64(identifier) << 32 | UInt64(character?.value ?? 0)
        if let glyph = glyphs[key] { return glyph }
        let glyph = Glyph(
            artwork(of: identifier), character: character, advance: advance(of: identifier), metrics: metrics)
        glyphs[key] = glyph
        return glyph
    }
}
