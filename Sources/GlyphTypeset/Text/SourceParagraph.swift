/// The text between two hard line breaks, cut into characters that each know their span.
struct SourceParagraph {
    struct Character {
        /// Indices into the paragraph's scalars.
        let scalars: Range<Int>
        /// The index of the span in which the character starts.
        let span: Int
    }

    /// How many scalars of the whole text come before the paragraph.
    let offset: Int
    private(set) var scalars: [Unicode.Scalar] = []
    private(set) var characters: [Character] = []

    /// The paragraphs of a text. An empty line is one too.
    static func all(in spans: [TextSpan]) -> [SourceParagraph] {
        var paragraphs = [SourceParagraph(offset: 0)]
        var offset = 0
        var span = -1
        var spanEnd = 0
        for character in spans.map(\.text).joined() {
            while offset >= spanEnd {
                span += 1
                spanEnd += spans[span].text.unicodeScalars.count
            }
            offset += character.unicodeScalars.count
            if character.isNewline {
                paragraphs.append(SourceParagraph(offset: offset))
            } else {
                paragraphs[paragraphs.count - 1].append(character, of: span)
            }
        }
        return paragraphs
    }

    private mutating func append(_ character: Swift.Character, of span: Int) {
        let start = scalars.count
        scalars += character.unicodeScalars
        characters.append(Character(scalars: start..<scalars.count, span: span))
    }
}
