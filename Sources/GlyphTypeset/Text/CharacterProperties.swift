import CGlyphHarfBuzz
import CGlyphUnicode

/// Facts about one character as a reader sees it, given as its scalars.
extension Collection<Unicode.Scalar> {
    /// Whether the character asks to be drawn as a colour emoji (Unicode Technical Standard 51).
    var hasEmojiPresentation: Bool {
        guard let first, !first.isASCII || count > 1, first.properties.isEmoji, !contains("\u{FE0E}") else {
            return false
        }
        return first.properties.isEmojiPresentation
            || dropFirst().contains { $0 == "\u{FE0F}" || $0 == "\u{20E3}" || $0.properties.isEmojiModifier }
            || contains("\u{200D}") && dropFirst().contains { $0.properties.isEmoji }
    }

    /// Whether the character only steers layout, as a soft hyphen or a direction mark does.
    var isInvisible: Bool { allSatisfy { !$0.isASCII && $0.properties.isDefaultIgnorableCodePoint } }

    var isSpace: Bool { allSatisfy { $0.isASCII ? $0 == " " || $0 == "\t" : $0.properties.isWhitespace } }

    /// Whether the character takes no room at the end of a line. A no-break space does take room.
    var hangsAtLineEnd: Bool { isSpace && !contains { "\u{A0}\u{2007}\u{202F}".unicodeScalars.contains($0) } }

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
