import CGlyphHarfBuzz
import CGlyphUnicode

/// Facts about one character as a reader sees it, given as its scalars.
extension Collection<Unicode.Scalar> {
    /// Whether the character asks to be drawn as a colour emoji (Unicode Technical Standard 51).
    var hasEmojiPresentation: Bool {
        let textSelector: Unicode.Scalar = "\u{FE0E}"
        let emojiSelector: Unicode.Scalar = "\u{FE0F}"
        let keycap: Unicode.Scalar = "\u{20E3}"
        let joiner: Unicode.Scalar = "\u{200D}"
        guard let first else { return false }
        // This spares most characters the look-up of their properties.
        if first.isASCII, count == 1 { return false }
        guard first.properties.isEmoji, !contains(textSelector) else { return false }
        if first.properties.isEmojiPresentation { return true }
        let rest = dropFirst()
        if rest.contains(emojiSelector) || rest.contains(keycap) { return true }
        if rest.contains(where: \.properties.isEmojiModifier) { return true }
        return rest.contains(joiner) && rest.contains(where: \.properties.isEmoji)
    }

    /// Whether the character only steers layout, as a soft hyphen or a direction mark does.
    var isInvisible: Bool { allSatisfy { !$0.isASCII && $0.properties.isDefaultIgnorableCodePoint } }

    var isSpace: Bool {
        allSatisfy { scalar in
            if scalar.isASCII { return scalar == " " || scalar == "\t" }
            return scalar.properties.isWhitespace
        }
    }

    /// Whether the character takes no room at the end of a line. A no-break space does take room.
    var hangsAtLineEnd: Bool {
        let noBreakSpaces = "\u{A0}\u{2007}\u{202F}".unicodeScalars
        return isSpace && !contains { noBreakSpaces.contains($0) }
    }

    /// Whether the character's last letter reaches out to a following one, as in Arabic.
    var joinsForward: Bool { joinings.last?.joinsForward ?? false }
    var joinsBackward: Bool { joinings.first?.joinsBackward ?? false }

    private var joinings: [GlyphJoining] { map { glyph_joining($0.value) }.filter { !$0.isTransparent } }

    /// The scalars, and what the first one becomes as the marks after it are composed with it.
    var spellings: [Unicode.Scalar] {
        guard var base = first?.value else { return [] }
        var result = Array(self)
        for mark in dropFirst() {
            var composed: hb_codepoint_t = 0
            guard hb_unicode_compose(hb_unicode_funcs_get_default(), base, mark.value, &composed) != 0,
                let scalar = Unicode.Scalar(composed)
            else { continue }
            base = composed
            result.append(scalar)
        }
        return result
    }
}
