import CGlyphHarfBuzz
import GlyphGraphics
import GlyphSupport

/// A font at one place on its axes, with the characters that it draws, for a browser to set text in.
package struct Typeface: Sendable {
    package let metrics: Glyph.Metrics
    /// Whether it was asked for, and is no fallback.
    package let isChosen: Bool
    private let face: FontFace
    private var scalars: Set<Unicode.Scalar> = []
    private var features: Set<Tag>

    init(_ font: Font, settings: FontSettings, isChosen: Bool) {
        face = font.face
        metrics = font.metrics
        features = Set((settings.features + settings.effectFeatures).map(\.tag))
        self.isChosen = isChosen
    }

    /// What tells two apart, whatever they draw. It is the same on every run.
    package var edition: String { "\(licence.fontName) \(face.edition) \(metrics.axes.map(\.value))" }
    package var family: String { face.family }
    package var licence: FontLicence { face.licence }

    /// Whether its subset keeps its axes. HarfBuzz 6 cannot fix those of a font with PostScript outlines.
    package var staysVariable: Bool { !face.axes.isEmpty && !face.has("glyf") }

    mutating func add(_ character: [Unicode.Scalar]) { scalars.formUnion(character.spellings) }

    /// Takes in the characters and the features of another with the same edition.
    package mutating func merge(_ other: Typeface) {
        scalars.formUnion(other.scalars)
        features.formUnion(other.features)
    }

    /// The tables of a font that has only what its characters need, with the rules that kern and join them.
    package func subsetTables() throws(Diagnostic) -> [(tag: String, bytes: [UInt8])] {
        let input = hb_subset_input_create_or_fail()
        defer { hb_subset_input_destroy(input) }
        hb_subset_input_set_flags(input, HB_SUBSET_FLAGS_NO_HINTING.rawValue)
        // A browser may put in a space, a hyphen or a joiner, and mirrors brackets.
        for scalar in scalars.union(" -\u{A0}\u{200D}\u{2010}".unicodeScalars) {
            let mirrored = hb_unicode_mirroring(hb_unicode_funcs_get_default(), scalar.value)
            hb_set_add(hb_subset_input_unicode_set(input), scalar.value)
            hb_set_add(hb_subset_input_unicode_set(input), mirrored)
        }
        for feature in features {
            hb_set_add(hb_subset_input_set(input, HB_SUBSET_SETS_LAYOUT_FEATURE_TAG), feature.rawValue)
        }
        for (axis, place) in zip(face.axes, metrics.axes) where !staysVariable {
            hb_subset_input_pin_axis_location(input, face.pointer, axis.tag.rawValue, Float(place.value))
        }
        guard let subset = hb_subset_or_fail(face.pointer, input) else {
            throw Diagnostic(
                "HarfBuzz cannot make a subset of \(licence.fontName)", hint: "let the page load the font",
                remedy: .doNotEmbed)
        }
        defer { hb_face_destroy(subset) }
        return Self.tables(ofFile: Blob(owning: hb_face_reference_blob(subset)))
    }

    /// In the order of their tags.
    private static func tables(ofFile file: Blob) -> [(tag: String, bytes: [UInt8])] {
        let face = FontFace(file, index: 0, source: "")
        var count = hb_face_get_table_tags(face.pointer, 0, nil, nil)
        var tags = [hb_tag_t](repeating: 0, count: Int(count))
        hb_face_get_table_tags(face.pointer, 0, &count, &tags)
        return tags.sorted().map { tag in
            (Tag(tag).description, face.table(Tag(tag)).withBytes { Array($0) })
        }
    }
}
