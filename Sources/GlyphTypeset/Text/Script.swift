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
        let ownScripts = characters.map(ownScript)
        var current = ownScripts.lazy.compactMap { $0 }.first ?? common
        var openBrackets: [OpenBracket] = []
        return zip(characters, ownScripts).map { scalar, ownScript in
            if let ownScript {
                current = ownScript
            } else if isOpeningBracket(scalar) {
                let closer = hb_unicode_mirroring(unicode, scalar.value)
                openBrackets.append(OpenBracket(closer: closer, script: current))
            } else if openBrackets.last?.closer == scalar.value {
                current = openBrackets.removeLast().script
            }
            return current
        }
    }

    private struct OpenBracket {
        /// The code point that closes it.
        let closer: UInt32
        let script: Script
    }

    /// `nil` for a character that belongs to no one script.
    private static func ownScript(of scalar: Unicode.Scalar) -> Script? {
        let tag = Tag(hb_unicode_script(hb_unicode_funcs_get_default(), scalar.value).rawValue)
        let isShared = tag == common.tag || tag == inherited || tag == unknown
        return isShared ? nil : Script(tag: tag)
    }

    private static func isOpeningBracket(_ scalar: Unicode.Scalar) -> Bool {
        let category = hb_unicode_general_category(hb_unicode_funcs_get_default(), scalar.value)
        return category == HB_UNICODE_GENERAL_CATEGORY_OPEN_PUNCTUATION
    }

    /// Whether letters hang from one unbroken line, which would tear if they moved apart.
    var hasHeadline: Bool { tag == "Deva" || tag == "Beng" || tag == "Guru" }

    /// Whether words are written with no space between them.
    var isUnspaced: Bool { ["Hani", "Hira", "Kana", "Thai", "Laoo", "Khmr", "Mymr"].contains(tag) }

    /// The English name, such as "Devanagari".
    var name: String {
        guard let identifier = glyph_script_name(tag.description) else { return "" }
        return String(String(cString: identifier).map { $0 == "_" ? " " : $0 })
    }

    private static let inherited: Tag = "Zinh"
    private static let unknown: Tag = "Zzzz"
}
