import GlyphSupport

extension Phrase {
    /// The phrase without the white space at its two ends, as is left where a field is empty.
    package var trimmed: Phrase { trimming(fromStart: true).trimming(fromStart: false) }

    package var isBlank: Bool { wholeText.allSatisfy(\.isWhitespace) }

    private func trimming(fromStart: Bool) -> Phrase {
        var result = self
        switch content {
        case .text(let text) where fromStart:
            result.content = .text(String(text.drop(while: \.isWhitespace)))
        case .text(let text):
            result.content = .text(String(text.reversed().drop(while: \.isWhitespace).reversed()))
        case .group(let parts):
            var kept = Array((fromStart ? parts : parts.reversed()).drop(while: \.isBlank))
            if let outermost = kept.first { kept[0] = outermost.trimming(fromStart: fromStart) }
            result.content = .group(fromStart ? kept : kept.reversed())
        case .swap:
            break
        }
        return result
    }
}
