import GlyphSupport

/// The text between two hard line breaks, with a script, a direction and a font for each character.
struct Paragraph {
    /// One character as a reader sees it.
    struct Grapheme {
        /// Indices of scalars.
        let range: Range<Int>
        let span: Int
        let script: Script
        var font: Font
    }

    /// How many scalars of the whole text come before the paragraph.
    let sourceOffset: Int
    private(set) var scalars: [Unicode.Scalar]
    private(set) var graphemes: [Grapheme] = []
    let bidi: Bidi
    /// The fonts of each span of the whole text.
    private let chains: [FontChain]

    /// No script below the Arabic block joins its letters.
    private static let firstJoiningScalar: UInt32 = 0x600
    private static let softHyphen: Unicode.Scalar = "\u{AD}"

    init(_ source: SourceParagraph, chains: [FontChain]) throws(Diagnostic) {
        sourceOffset = source.offset
        scalars = source.scalars
        bidi = Bidi(scalars)
        self.chains = chains
        let scripts = Script.resolve(source.characters.map { source.scalars[$0.scalars.lowerBound] })
        for (character, script) in zip(source.characters, scripts) {
            let font = try font(for: character, script: script)
            graphemes.append(
                Grapheme(range: character.scalars, span: character.span, script: script, font: font))
        }
    }

    /// The scalars of some graphemes.
    subscript(indices: Range<Int>) -> ArraySlice<Unicode.Scalar> {
        guard let first = indices.first, let last = indices.last else { return [] }
        return scalars[graphemes[first].range.lowerBound..<graphemes[last].range.upperBound]
    }

    subscript(index: Int) -> ArraySlice<Unicode.Scalar> { scalars[graphemes[index].range] }

    func settings(at index: Int) -> FontSettings { chains[graphemes[index].span].settings }

    func isRightToLeft(at index: Int) -> Bool { !level(at: index).isMultiple(of: 2) }

    func isSoftHyphen(at index: Int) -> Bool { self[index] == [Self.softHyphen] }

    /// Turns the soft hyphen at `index` into one that shows.
    mutating func showHyphen(at index: Int) throws(Diagnostic) {
        let grapheme = graphemes[index]
        scalars[grapheme.range.lowerBound] = "-"
        graphemes[index].font = try chains[grapheme.span].font(for: ["-"], script: grapheme.script)
    }

    /// Whether the graphemes at two indices, with nothing visible between them, are drawn joined.
    func joins(_ first: Int, to second: Int) -> Bool {
        guard let start = self[second].first, start.value >= Self.firstJoiningScalar else { return false }
        let script = graphemes[second].script
        if script.hasHeadline, graphemes[first].script == script {
            return start.properties.isAlphabetic && self[first].first?.properties.isAlphabetic == true
        }
        return self[first].joinsForward && self[second].joinsBackward
    }

    /// The stretches of `line` that share a font, a script and a direction, in reading order.
    func runs(in line: Range<Int>) -> [Range<Int>] {
        var runs: [Range<Int>] = []
        for index in line {
            if let run = runs.last, continuesRun(at: index) {
                runs[runs.count - 1] = run.lowerBound..<index + 1
            } else {
                runs.append(index..<index + 1)
            }
        }
        return runs
    }

    func level(at index: Int) -> Int { Int(bidi.levels[graphemes[index].range.lowerBound]) }

    private func continuesRun(at index: Int) -> Bool {
        let previous = graphemes[index - 1]
        let current = graphemes[index]
        guard previous.font === current.font, previous.script == current.script else { return false }
        let touchesTab = self[index - 1].first == "\t" || self[index].first == "\t"
        return !touchesTab && level(at: index - 1) == level(at: index)
    }

    private func font(for character: SourceParagraph.Character, script: Script) throws(Diagnostic) -> Font {
        let chain = chains[character.span]
        // A tab is drawn as a space.
        let drawn = scalars[character.scalars].map { $0 == "\t" ? " " : $0 }
        // An invisible character must not split the run that it sits in.
        if drawn.isInvisible { return graphemes.last?.font ?? chain.primary }
        return try chain.font(for: drawn, script: script)
    }
}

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
