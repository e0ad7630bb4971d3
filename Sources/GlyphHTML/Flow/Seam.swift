import GlyphMotionTree
import GlyphTypeset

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
