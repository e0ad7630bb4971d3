/// How the lines of a text are chosen. Places are counted in Unicode scalars from the start of the whole text.
enum Wrapping {
    /// Wherever they fit best, but never inside one of the ranges.
    case balanced(keepingWhole: [Range<Int>] = [])
    /// A line starts at each of these places, and after each hard break.
    case fixed(lineStarts: Set<Int>)
}

extension Paragraph {
    /// The graphemes of each line, without the spaces at its break.
    ///
    /// - Parameter starts: Places in the whole text.
    func lines(startingAt starts: Set<Int>) -> [Range<Int>] {
        var lines: [Range<Int>] = []
        var start = 0
        var inkEnd = 0
        var hasVisibleText = false
        for index in graphemes.indices {
            // A place within a character starts a line after that character.
            let passed = index == 0 ? 0..<0 : graphemes[index - 1].range
            if hasVisibleText, passed.contains(where: { starts.contains(sourceOffset + $0 + 1) }) {
                lines.append(start..<max(start, inkEnd))
                start = index
            }
            if !self[index].isSpace { inkEnd = index + 1 }
            if !self[index].isInvisible { hasVisibleText = true }
        }
        return lines + [start..<graphemes.count]
    }
}
