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
            let inner = items(of: bar.spans)
            if inner.count == 1, case .swap(let swap, let alternatives, let bars) = inner[0] {
                return (.swap(swap, alternatives: alternatives, bars: [index] + bars), bar.spans.upperBound)
            }
            return (.bar(index, inner), bar.spans.upperBound)
        }
        guard let swap else { return (.span(span, contents(ofSpan: span)), span + 1) }
        nextSwap += 1
        isInSwap = true
        defer { isInSwap = false }
        return (
            .swap(nextSwap - 1, alternatives: swap.map { items(of: $0) }, bars: []), swap.spans.upperBound
        )
    }

    private mutating func contents(ofSpan span: Int) -> [FlowItem] {
        var result: [FlowItem] = []
        for index in layout.clusters(inSpans: span..<span + 1) {
            let cluster = layout.clusters[index]
            result += breaks(before: index)
            if !cluster.invisibles.before.isEmpty { result.append(.invisible(cluster.invisibles.before)) }
            if case .word(let word, keepsSpace: false) = result.last, continuesWord(at: index) {
                result[result.count - 1] =
                    cluster.isSpace
                    ? .word(word, keepsSpace: true) : .word(word.lowerBound..<index + 1, keepsSpace: false)
            } else {
                result.append(cluster.isSpace ? .space(index) : .word(index..<index + 1, keepsSpace: false))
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
        // A space takes its direction from both of its neighbours.
        let end = min(index + (layout.clusters[index].isSpace ? 2 : 1), layout.clusters.count)
        let isOneWay = layout.clusters[index..<end].allSatisfy {
            $0.bidiLevel == layout.clusters[index - 1].bidiLevel
        }
        return isOneWay && !layout.clusters[index - 1...index].contains { $0.isWide || $0.isEmoji }
    }
}

extension [Range<Int>] {
    /// For the alternatives of a swap: all their spans.
    var spans: Range<Int> { self[0].lowerBound..<self[count - 1].upperBound }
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

/// A part of one text, as a browser is to lay it out.
enum FlowItem {
    /// Clusters of one span and one direction that one overlay draws.
    ///
    /// It `keepsSpace` if the next cluster is a space that goes into the same element, as WebKit kerns the two only there.
    case word(Range<Int>, keepsSpace: Bool)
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
    /// Its `bars` are those that have nothing else in them, from the outside in.
    case swap(Int, alternatives: [[FlowItem]], bars: [Int])
}
