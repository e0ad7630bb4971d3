import GlyphSupport

/// The text between two hard line breaks, with a script, a direction and a font for each character.
struct Paragraph {
    /// One character as a reader sees it.
    struct Grapheme {
        /// Indices of scalars.
        let range: Range<Int>
        let script: Script
        var font: Font
    }

    private(set) var scalars: [Unicode.Scalar]
    private(set) var graphemes: [Grapheme] = []
    let bidi: Bidi

    init(_ text: Substring, fonts: FontChain) throws(Diagnostic) {
        scalars = Array(text.unicodeScalars)
        bidi = Bidi(scalars)
        var ranges: [Range<Int>] = []
        for character in text {
            let start = ranges.last?.upperBound ?? 0
            ranges.append(start..<start + character.unicodeScalars.count)
        }
        for (range, script) in zip(ranges, Script.resolve(ranges.map { scalars[$0.lowerBound] })) {
            // A tab is drawn as a space. An invisible character must not split the run that it sits in.
            let character = scalars[range].map { $0 == "\t" ? " " : $0 }
            let font =
                character.isInvisible
                ? graphemes.last?.font ?? fonts.primary : try fonts.font(for: character, script: script)
            graphemes.append(Grapheme(range: range, script: script, font: font))
        }
    }

    /// The scalars of some graphemes.
    subscript(indices: Range<Int>) -> ArraySlice<Unicode.Scalar> {
        indices.isEmpty
            ? []
            : scalars[
                graphemes[indices.lowerBound].range
                    .lowerBound..<graphemes[indices.upperBound - 1].range.upperBound]
    }

    subscript(index: Int) -> ArraySlice<Unicode.Scalar> { scalars[graphemes[index].range] }

    func isSoftHyphen(at index: Int) -> Bool { self[index] == ["\u{AD}"] }

    /// Turns the soft hyphen at `index` into one that shows.
    mutating func showHyphen(at index: Int, fonts: FontChain) throws(Diagnostic) {
        scalars[graphemes[index].range.lowerBound] = "-"
        graphemes[index].font = try fonts.font(for: ["-"], script: graphemes[index].script)
    }

    /// Whether the graphemes at two indices, with nothing visible between them, are drawn joined.
    func joins(_ first: Int, to second: Int) -> Bool {
        // No script below the Arabic block joins.
        guard let start = self[second].first, start.value >= 0x600 else { return false }
        if graphemes[second].script.hasHeadline, graphemes[first].script == graphemes[second].script {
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

    private func continuesRun(at index: Int) -> Bool {
        let (a, b) = (graphemes[index - 1], graphemes[index])
        return a.font === b.font && a.script == b.script && scalars[a.range.lowerBound] != "\t"
            && scalars[b.range.lowerBound] != "\t"
            && bidi.levels[a.range.lowerBound] == bidi.levels[b.range.lowerBound]
    }
}
