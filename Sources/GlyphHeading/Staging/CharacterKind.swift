import GlyphSupport

/// Characters that can stand in for each other, when a scramble is given no alphabet.
enum CharacterKind: Hashable {
    case latinCapital, latinSmall, digit
    /// A letter of any other script.
    case otherCapital, otherLetter

    /// As far as Latin Extended-B, and Latin Extended Additional, which has the letters of Vietnamese.
    private static let latinBlocks: [ClosedRange<Unicode.Scalar>] = [
        "A"..."\u{24F}", "\u{1E00}"..."\u{1EFF}",
    ]
    private static let mostOfKind = 40

    /// `nil` for punctuation, symbols and emoji, which show as themselves.
    init?(of character: Character) {
        if character.isASCII, character.isNumber {
            self = .digit
        } else if !character.isLetter {
            return nil
        } else if let first = character.unicodeScalars.first,
            Self.latinBlocks.contains(where: { $0.contains(first) })
        {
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

    /// The first different characters of each kind in a text. Capitals with no spares take in its small letters, raised.
    static func sorting(_ text: String) -> [CharacterKind: [Character]] {
        var sorted: [CharacterKind: [Character]] = [:]
        for character in text.uniqued(by: { $0 }) {
            guard let kind = CharacterKind(of: character), sorted[kind, default: []].count < mostOfKind else {
                continue
            }
            sorted[kind, default: []].append(character)
        }
        if let capitals = sorted[.otherCapital] {
            let raised = sorted[.otherLetter, default: []].flatMap { $0.uppercased() }.filter(\.isUppercase)
            sorted[.otherCapital] = (capitals + raised).uniqued { $0 }
        }
        return sorted
    }
}
