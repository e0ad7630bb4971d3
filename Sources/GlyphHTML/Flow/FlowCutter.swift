import GlyphMotionTree
import GlyphSupport
import GlyphTypeset

/// Cuts one text into items, nested as its bars, swaps and spans are.
struct FlowCutter {
    private let layout: TextLayout
    private let text: StyledText
    private let breaks: Set<Int>
    private var nextBar = 0
    private var nextSwap = 0
    /// The first cluster whose line break or chance of one has not been written.
    private var unprepared = 0
    private var line = 0
    private var isInSwap = false

    static func items(ofText text: Int, in row: MotionTree.Row) throws(Diagnostic) -> [FlowItem] {
        let layout = row.layouts[text]
        var cutter = FlowCutter(
            layout: layout, text: row.styled.texts[text],
            breaks: try layout.breakOpportunities(language: row.styled.style.font.language))
        return cutter.items(of: cutter.text.spans.indices)
    }

    private mutating func items(of spans: Range<Int>) -> [FlowItem] {
        var result: [FlowItem] = []
        var span = spans.lowerBound
        while span < spans.upperBound {
            // A break goes outside all that starts here.
            if let first = layout.clusters(inSpans: span..<span + 1).first { result += breaks(before: first) }
            let (item, end) = item(startingAt: span)
            result.append(item)
            span = end
        }
        return result
    }

    /// The outermost item that starts with a span, and the span after it.
    private mutating func item(startingAt span: Int) -> (FlowItem, end: Int) {
        while nextBar < text.bars.count, text.bars[nextBar].spans.isEmpty { nextBar += 1 }
        let swap = text.swaps.dropFirst(nextSwap).first.flatMap { $0.spans.lowerBound == span ? $0 : nil }
        if let bar = text.bars.dropFirst(nextBar).first, bar.spans.lowerBound == span,
            bar.spans.upperBound >= swap?.spans.upperBound ?? 0
        {
            nextBar += 1
            let index = nextBar - 1
            return (.bar(index, items(of: bar.spans)), bar.spans.upperBound)
        }
        guard let swap else { return (.span(span, contents(ofSpan: span)), span + 1) }
        nextSwap += 1
        isInSwap = true
        defer { isInSwap = false }
        return (
            .swap(nextSwap - 1, alternatives: swap.map { items(of: $0) }), swap.spans.upperBound
        )
    }

    private mutating func contents(ofSpan span: Int) -> [FlowItem] {
        var result: [FlowItem] = []
        for index in layout.clusters(inSpans: span..<span + 1) {
            let cluster = layout.clusters[index]
            result += breaks(before: index)
            if !cluster.invisibles.before.isEmpty { result.append(.invisible(cluster.invisibles.before)) }
            if cluster.isSpace {
                result.append(.space(index))
            } else if case .word(let word) = result.last, continuesWord(at: index) {
                result[result.count - 1] = .word(word.lowerBound..<index + 1)
            } else {
                result.append(.word(index..<index + 1))
            }
            if !cluster.invisibles.after.isEmpty { result.append(.invisible(cluster.invisibles.after)) }
        }
        return result
    }

    /// The line breaks before a cluster, or the chance of one. They are given only the first time that it is asked.
    private mutating func breaks(before index: Int) -> [FlowItem] {
        guard index >= unprepared else { return [] }
        unprepared = index + 1
        let cluster = layout.clusters[index]
        let newLineCount = cluster.line - line
        line = cluster.line
        if newLineCount > 0 { return Array(repeating: .lineBreak, count: newLineCount) }
        guard !isInSwap, breaks.contains(index) else { return [] }
        let previous = layout.clusters[index - 1]
        guard !previous.isSpace, previous.invisibles.after.isEmpty else { return [] }
        let isAmongLetters = [previous, cluster].allSatisfy { $0.text.first?.isLetter == true && !$0.isWide }
        return [.breakChance(needsDictionary: isAmongLetters)]
    }

    /// Browsers differ on where a line may end among wide characters, so each of those is a word.
    private func continuesWord(at index: Int) -> Bool {
        let pair = layout.clusters[index - 1...index]
        return pair[index - 1].bidiLevel == pair[index].bidiLevel
            && !pair.contains { $0.isWide || $0.isEmoji }
    }
}

extension [Range<Int>] {
    /// For the alternatives of a swap: all their spans.
    fileprivate var spans: Range<Int> { self[0].lowerBound..<self[count - 1].upperBound }
}

extension Cluster {
    /// The blocks of Chinese, Japanese and Korean.
    private static let wideBlocks: [ClosedRange<UInt32>] = [
        0x1100...0x11FF, 0x2E80...0xA4CF, 0xAC00...0xD7FF, 0xF900...0xFAFF, 0xFE30...0xFE4F, 0xFF00...0xFFEF,
        0x20000...0x3FFFF,
    ]

    fileprivate var isWide: Bool {
        let first = text.unicodeScalars.first?.value ?? 0
        return Self.wideBlocks.contains { $0.contains(first) }
    }
}

/// A part of one text, as a browser is to lay it out. All layers of a heading are written from the same items, and
/// so break their lines in the same places.
enum FlowItem {
    /// Clusters of one span and one direction, among which no browser ends a line.
    case word(Range<Int>)
    /// A cluster that is white space.
    case space(Int)
    /// Characters that only steer the layout, such as a soft hyphen.
    case invisible(String)
    case lineBreak
    /// A place with no space at which a line may end.
    ///
    /// One that `needsDictionary`, as in Thai, is found by no browser in text that is cut into words.
    case breakChance(needsDictionary: Bool)
    case span(Int, [FlowItem])
    case bar(Int, [FlowItem])
    case swap(Int, alternatives: [[FlowItem]])
}

/// The place among a word's characters at which its boxes stand in the markup.
///
/// The boxes are out of the flow, but browsers still treat them as a character with no width and no direction. Nothing
/// is kerned across them, and Firefox parts them from their word at the edge of a stretch in the other direction.
enum Seam {
    /// Letters that fonts seldom kern against a space or each other.
    private static let quietLetters = Set("abcdeghilmnopqsu")

    /// The index of the cluster that follows the boxes. It is the word's upper bound if they come last.
    static func place(in word: TextRange, of row: MotionTree.Row, isRightToLeft: Bool) -> Int {
        let all = row.layouts[word.text].clusters
        let start = word.clusters.lowerBound
        let end = word.clusters.upperBound
        func neighbour(at index: Int) -> Cluster? {
            all.indices.contains(index) && all[index].line == all[start].line ? all[index] : nil
        }
        let before = neighbour(at: start - 1)
        let after = neighbour(at: end)
        let baseLevel = isRightToLeft ? 1 : 0
        let level = all[start].bidiLevel
        if level > baseLevel {
            let levelBefore = before?.bidiLevel ?? baseLevel
            let levelAfter = after?.bidiLevel ?? baseLevel
            let closesStretch = levelBefore >= level && levelAfter < level
            return closesStretch ? start : end
        }

        func isQuiet(_ index: Int) -> Bool { all[index].text.first.map(quietLetters.contains) == true }
        if after == nil || (after?.isSpace == true && isQuiet(end - 1)) { return end }
        if before == nil || (before?.isSpace == true && isQuiet(start)) { return start }
        return word.clusters.dropFirst().first { isQuiet($0 - 1) && isQuiet($0) } ?? end
    }
}
