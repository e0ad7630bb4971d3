import GlyphSupport

/// Wraps a paragraph into the fewest lines that fit, and makes them as even as it can.
struct LineBreaker {
    /// A place where a line may end.
    private struct Break {
        /// The index of the grapheme after the line's last, which leaves out the spaces at the break.
        let end: Int
        /// The index of the next line's first grapheme.
        let next: Int
        let isHyphen: Bool
    }

    private var breaks: [Break] = []
    /// The pen position before each grapheme, and after the last, with the paragraph set on one line.
    private var offsets: [Double]
    private let hyphenWidth: Double
    private let letterSpacing: Double

    init(_ paragraph: Paragraph, clusters: [ShapedCluster], settings: TypeSettings, hyphenWidth: Double)
        throws(Diagnostic)
    {
        let count = paragraph.graphemes.count
        (self.hyphenWidth, letterSpacing) = (hyphenWidth + settings.letterSpacing, settings.letterSpacing)
        offsets = Array(repeating: 0, count: count + 1)
        for cluster in clusters {
            offsets[cluster.graphemes.lowerBound + 1] =
                cluster.advance + (cluster.isJoined ? 0 : letterSpacing)
        }
        for index in 0..<count { offsets[index + 1] += offsets[index] }
        let allowed = try Boundaries.lines.find(in: paragraph.scalars, language: settings.language)
        var end = 0
        for index in 0..<count {
            if end > 0, allowed.contains(paragraph.graphemes[index].range.lowerBound) {
                if breaks.last?.end == end { breaks.removeLast() }
                breaks.append(Break(end: end, next: index, isHyphen: paragraph.isSoftHyphen(at: index - 1)))
            }
            if !paragraph[index].isSpace { end = index + 1 }
        }
        if breaks.last?.end == end { breaks.removeLast() }
        breaks.append(Break(end: end, next: count, isHyphen: false))
    }

    /// The graphemes of each line. Only a piece that cannot be broken is ever wider than `width`.
    func lines(within width: Double) -> [Range<Int>] {
        // Hyphenate only if that saves a line, or makes a word fit.
        let (all, whole) = (fill(width, using: breaks), fill(width, using: breaks.filter { !$0.isHyphen }))
        let hyphenates = all.lines.count < whole.lines.count || whole.widest > max(width, all.widest)
        let usable = hyphenates ? breaks : breaks.filter { !$0.isHyphen }
        var best = hyphenates ? all : whole
        var (narrow, wide) = (0.0, width)
        while wide - narrow > 0.01 {
            let middle = (narrow + wide) / 2
            let attempt = fill(middle, using: usable)
            if attempt.lines.count <= best.lines.count, attempt.widest <= best.widest {
                (wide, best) = (middle, attempt)
            } else {
                narrow = middle
            }
        }
        return best.lines
    }

    /// Puts as much on each line as fits.
    private func fill(_ width: Double, using breaks: [Break]) -> (lines: [Range<Int>], widest: Double) {
        var (lines, widest, start) = ([Range<Int>](), 0.0, 0)
        func length(to place: Break) -> Double {
            offsets[place.end] - offsets[start] - letterSpacing + (place.isHyphen ? hyphenWidth : 0)
        }
        for (index, place) in breaks.enumerated()
        where index == breaks.count - 1 || length(to: breaks[index + 1]) > width + 1e-9 {
            lines.append(start..<place.end)
            widest = max(widest, length(to: place))
            start = place.next
        }
        return (lines, widest)
    }
}
