import CGlyphHarfBuzz
import GlyphGraphics
import GlyphSupport

/// One glyph as HarfBuzz placed it. Lengths are in px, y down.
struct ShapedGlyph {
    let identifier: UInt32
    /// The index of the first scalar that the glyph draws.
    let scalarIndex: Int
    let advance: Double
    let offset: Point
}

extension Font {
    /// Shapes `range` of `scalars`, with the rest as context. Glyphs come out from left to right.
    func shape(
        _ scalars: ArraySlice<Unicode.Scalar>, range: Range<Int>, script: Script, isRightToLeft: Bool = false,
        language: String? = nil, features: [FeatureSetting] = []
    ) throws(Diagnostic) -> [ShapedGlyph] {
        let buffer = hb_buffer_create()
        defer { hb_buffer_destroy(buffer) }
        // HarfBuzz looks at five scalars on either side.
        let window = (range.lowerBound - 5..<range.upperBound + 5).clamped(to: scalars.indices)
        hb_buffer_add_utf32(
            buffer, scalars[window].map(\.value), Int32(window.count),
            UInt32(range.lowerBound - window.lowerBound),
            Int32(range.count))
        hb_buffer_set_direction(buffer, isRightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR)
        hb_buffer_set_script(buffer, hb_script_t(script.tag.rawValue))
        if let language { hb_buffer_set_language(buffer, hb_language_from_string(language, -1)) }
        let settings = features.map {
            hb_feature_t(tag: $0.tag.rawValue, value: $0.value, start: 0, end: .max)
        }
        guard hb_shape_full(pointer, buffer, settings, UInt32(settings.count), nil) != 0,
            hb_buffer_allocation_successful(buffer) != 0
        else {
            throw Diagnostic(
                "the rules of \(face.family) (\(face.source.quoted)) never finish shaping the text",
                hint: "use another font")
        }
        let count = Int(hb_buffer_get_length(buffer))
        let infos = UnsafeBufferPointer(start: hb_buffer_get_glyph_infos(buffer, nil), count: count)
        let positions = UnsafeBufferPointer(start: hb_buffer_get_glyph_positions(buffer, nil), count: count)
        return zip(infos, positions).map { info, position in
            ShapedGlyph(
                identifier: info.codepoint, scalarIndex: window.lowerBound + Int(info.cluster),
                advance: Double(position.x_advance) * scale,
                offset: Point(Double(position.x_offset), -Double(position.y_offset)) * scale)
        }
    }

    /// Whether the font draws all of one character, in whichever spelling it has.
    func canDraw(_ character: [Unicode.Scalar], script: Script) -> Bool {
        if character.count == 1, !hasColor, let identifier = nominalGlyph(for: character[0]) {
            // A letter with no ink is a damaged glyph, which another font should replace.
            let isLetter = character[0].isASCII && (0x61...0x7A).contains(character[0].value | 0x20)
            return !isLetter || !glyph(identifier, standingFor: character[0]).bounds.isNull
        }
        // ASCII and ideographs have no other spelling, and shaping costs far more than this check.
        if character.count == 1, nominalGlyph(for: character[0]) == nil,
            character[0].isASCII || character[0].properties.isUnifiedIdeograph
        {
            return false
        }
        guard let glyphs = try? shape(character[...], range: character.indices, script: script),
            glyphs.allSatisfy({ $0.identifier != 0 })
        else { return false }
        // A colour glyph in a format that cannot be drawn (COLRv1, SVG) would come out blank.
        return !hasColor || character.isSpace
            || glyphs.contains { !glyph($0.identifier, standingFor: nil).bounds.isNull }
    }
}
