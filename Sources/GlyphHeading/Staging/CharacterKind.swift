import GlyphSupport

/// Characters that can stand in for each other, when a scramble is given no alphabet.
enum CharacterKind: Hashable {
    case latinCapital, latinSmall, digit
    /// A letter of any other script.
    case otherCapital, otherLetter

    /// The end of Latin Extended-B.
    private static let lastLatinLetter: Unicode.Scalar = "\u{24F}"
    private static let mostOfKind = 40

    /// `nil` for punctuation, symbols and emoji, which show as themselves.
    init?(of character: Character) {
        if character.isASCII, character.isNumber {
            self = .digit
        } else if !character.isLetter {
            return nil
        } else if let first = character.unicodeScalars.first, first <= Self.lastLatinLetter {
            self = character.isUppercase ? .latinCapital : .latinSmall
        } else {
            self = character.isUppercase ? .otherCapital : .otherLetter
        }
    }

    /// Characters of all widths, for a text that has too few of its own.
    var spares: String {
        switch self {
        case .latinCapital: "AEFHIJKLMNRSTWXZ"
        case .latinSmall: "aefijklmnrstwxz"
        case .digit: "0123456789"
        case .otherCapital, .otherLetter: ""
        }
    }

    /// The first different characters of each kind in a text.
    static func sorting(_ text: String) -> [CharacterKind: [Character]] {
        var sorted: [CharacterKind: [Character]] = [:]
        for character in text.uniqued(by: { $0 }) {
            guard let kind = CharacterKind(of: character), sorted[kind, default: []].count < mostOfKind else {
                continue
            }
            sorted[kind, default: []].append(character)
        }
        return sorted
    }
}
