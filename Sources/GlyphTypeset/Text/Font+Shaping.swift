import CGlyphHarfBuzz
import GlyphGraphics
import GlyphSupport

/// One glyph as HarfBuzz placed it. Lengths are in px, y down.
struct ShapedGlyph {
    /// The identifier of the box that a font shows for a character that it lacks.
    static let missing: UInt32 = 0

    let identifier: UInt32
    /// The index of the first scalar that the glyph draws.
    let scalarIndex: Int
    let advance: Double
    let offset: Point
}

extension Font {
    /// How many scalars HarfBuzz looks at on either side of what it shapes.
    private static let contextLength = 5

    /// A face keeps a plan for each of these that it has shaped with.
    private struct PlanKey: Hashable {
        let language: String?
        let features: [FeatureSetting]
    }

    private static let keptPlans = Quota<PlanKey>(capacity: 256)

    /// Shapes `range` of `scalars`, with the rest as context. Glyphs come out from left to right.
    func shape(
        _ scalars: ArraySlice<Unicode.Scalar>, range: Range<Int>, script: Script, isRightToLeft: Bool = false,
        language: String? = nil, features: [FeatureSetting] = []
    ) throws(Diagnostic) -> [ShapedGlyph] {
        let buffer = hb_buffer_create()
        defer { hb_buffer_destroy(buffer) }
        let withContext = range.lowerBound - Self.contextLength..<range.upperBound + Self.contextLength
        let window = withContext.clamped(to: scalars.indices)
        hb_buffer_add_utf32(
            buffer, scalars[window].map(\.value), Int32(window.count),
            UInt32(range.lowerBound - window.lowerBound), Int32(range.count))
        hb_buffer_set_direction(buffer, isRightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR)
        hb_buffer_set_script(buffer, hb_script_t(script.tag.rawValue))
        if let language { hb_buffer_set_language(buffer, hb_language_from_string(language, -1)) }
        let settings = features.map {
            hb_feature_t(tag: $0.tag.rawValue, value: $0.value, start: 0, end: .max)
        }
        let keepsPlan = Self.keptPlans.admits(PlanKey(language: language, features: features))
        let font = keepsPlan ? hb_font_reference(pointer) : copyOnNewFace()
        defer { hb_font_destroy(font) }
        guard hb_shape_full(font, buffer, settings, UInt32(settings.count), nil) != 0,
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

    /// The caller must destroy it, which also frees the face and its plans.
    private func copyOnNewFace() -> OpaquePointer? {
        let blob = hb_face_reference_blob(face.pointer)
        defer { hb_blob_destroy(blob) }
        let newFace = hb_face_create(blob, hb_face_get_index(face.pointer))
        defer { hb_face_destroy(newFace) }
        let copy = hb_font_create(newFace)
        var axisCount: UInt32 = 0
        let coordinates = hb_font_get_var_coords_normalized(pointer, &axisCount)
        hb_font_set_var_coords_normalized(copy, coordinates, axisCount)
        return copy
    }

    /// Whether the font draws all of one character, in whichever spelling it has.
    func canDraw(_ character: [Unicode.Scalar], script: Script) -> Bool {
        if character.count == 1, let answer = canDrawWithoutShaping(character[0]) { return answer }
        guard let glyphs = try? shape(character[...], range: character.indices, script: script),
            glyphs.allSatisfy({ $0.identifier != ShapedGlyph.missing })
        else { return false }
        guard hasColor, !character.isSpace else { return true }
        // A colour glyph in SVG may have no outline, and would come out blank.
        return glyphs.contains { !isBlank($0.identifier, standingFor: nil) }
    }

    /// A glyph that cannot be read is not taken as blank, so that drawing it reports the fault.
    private func isBlank(_ identifier: UInt32, standingFor character: Unicode.Scalar?) -> Bool {
        (try? glyph(identifier, standingFor: character))?.bounds.isNull == true
    }

    /// The answer for a single scalar, where the `cmap` gives it; `nil` if it takes shaping, which costs far more.
    private func canDrawWithoutShaping(_ scalar: Unicode.Scalar) -> Bool? {
        guard let identifier = nominalGlyph(for: scalar) else {
            let hasNoOtherSpelling = scalar.isASCII || scalar.properties.isUnifiedIdeograph
            return hasNoOtherSpelling ? false : nil
        }
        guard !hasColor else { return nil }
        // A letter with no ink is a damaged glyph, which another font should replace.
        let isLatinLetter = ("a"..."z").contains(scalar) || ("A"..."Z").contains(scalar)
        return !isLatinLetter || !isBlank(identifier, standingFor: scalar)
    }
}

/// The smallest piece of a line that can move alone, before it has a place: one grapheme, or several that share a glyph.
struct ShapedCluster {
    /// Indices of graphemes in the paragraph.
    var graphemes: Range<Int>
    var advance = 0.0
    /// Glyphs with ink, placed from the cluster's left end on the baseline.
    var glyphs: [PlacedGlyph] = []
    /// Whether the cluster is drawn joined to the one before it.
    var isJoined = false
}
