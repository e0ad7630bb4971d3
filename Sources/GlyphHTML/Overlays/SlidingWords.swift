import GlyphMotionTree

/// Says which words slide with which swap.
///
/// Words follow the swap before them, or else the one after them. They stop at anything that cannot slide along: a bar,
/// or an element of the page.
struct SlidingWords {
    /// The edge of a swap that some words keep beside.
    enum Edge { case start, end }

    private(set) var bySpan: [Int: (swap: Int, edge: Edge)] = [:]

    /// - Parameter zones: For each span, a number that it shares with those from which no element of the page parts it.
    init(_ text: StyledText, zones: [Int]?) {
        let swaps = text.swaps.map(\.spans)
        for (index, swap) in swaps.enumerated() {
            func isFree(_ span: Int) -> Bool {
                let sharesBars = text.bars.allSatisfy { bar in
                    let isOwn =
                        swap.lowerBound <= bar.spans.lowerBound && bar.spans.upperBound <= swap.upperBound
                    return isOwn || bar.spans.contains(span) == bar.spans.contains(swap.lowerBound)
                }
                return sharesBars && zones?[span] == zones?[swap.lowerBound] && bySpan[span] == nil
                    && !swaps.contains { $0.contains(span) }
            }
            for span in (0..<swap.lowerBound).reversed().prefix(while: isFree) {
                bySpan[span] = (index, .start)
            }
            for span in (swap.upperBound..<text.spans.count).prefix(while: isFree) {
                bySpan[span] = (index, .end)
            }
        }
    }
}
