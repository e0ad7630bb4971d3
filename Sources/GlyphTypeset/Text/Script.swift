import CGlyphHarfBuzz
import CGlyphUnicode

/// A writing system, by its ISO 15924 code.
struct Script: Hashable {
    let tag: Tag

    static let common = Script(tag: "Zyyy")

    /// The script of each character. Spaces, digits and punctuation take that of the text before them,
    /// or else after them, and a closing bracket takes that of its opening one.
    static func resolve(_ characters: [Unicode.Scalar]) -> [Script] {
        let unicode = hb_unicode_funcs_get_default()
        let own = characters.map { scalar -> Script? in
            let tag = Tag(hb_unicode_script(unicode, scalar.value).rawValue)
            return tag == common.tag || tag == inherited || tag == unknown ? nil : Script(tag: tag)
        }
        var current = own.lazy.compactMap { $0 }.first ?? common
        var brackets: [(closer: UInt32, script: Script)] = []
        return zip(characters, own).map { scalar, script in
            if let script {
                current = script
            } else if hb_unicode_general_category(unicode, scalar.value)
                == HB_UNICODE_GENERAL_CATEGORY_OPEN_PUNCTUATION
            {
                brackets.append((hb_unicode_mirroring(unicode, scalar.value), current))
            } else if let open = brackets.last, open.closer == scalar.value {
                current = brackets.removeLast().script
            }
            return current
        }
    }

    /// Whether letters hang from one unbroken line, which would tear if they moved apart.
    var hasHeadline: Bool { tag == "Deva" || tag == "Beng" || tag == "Guru" }

    /// Whether words are written with no space between them.
    var isUnspaced: Bool { ["Hani", "Hira", "Kana", "Thai", "Laoo", "Khmr", "Mymr"].contains(tag) }

    /// The English name, such as "Devanagari".
    var name: String {
        glyph_script_name(tag.description).map { String(String(cString: $0).map { $0 == "_" ? " " : $0 }) }
            ?? ""
    }

    private static let inherited: Tag = "Zinh"
    private static let unknown: Tag = "Zzzz"
}
