import GlyphEffects
import GlyphGraphics
import GlyphMotion
import GlyphMotionTree
import GlyphScene
import GlyphSupport
import GlyphTypeset

/// Makes the highlights and lines of a row, which follow their words, sweep in after an entrance, and out at an exit.
struct BarPlanner {
    let source: TypesetRow
    let synchronizer: EffectSynchronizer
    /// When the effects start. All times are in seconds from the heading's start.
    let start: Double
    let hasEntrance: Bool
    let exitStart: Double?
    /// The loops that are outside the slides, and those within them.
    let outerLoops, innerLoops: [Phase]
    private(set) var sweepsEnd = 0.0

    /// How long one bar takes to sweep in, over all its lines.
    private static let sweepTime = 0.45
    private static let sweepOutTime = 0.3
    /// The time from one bar's start to the next's, unless there are so many that they would take over `longestSweeps`.
    private static let stagger = 0.15
    private static let longestSweeps = 0.6

    mutating func props(slides: inout Slides) throws(Diagnostic) -> [Prop] {
        let leaving = exitStart.map(Self.sweepingOut)
        var props: [Prop] = []
        for (text, styled) in source.styled.texts.enumerated() {
            let sentence = source.sentences[text]
            let stagger = min(Self.stagger, Self.longestSweeps / Double(styled.bars.count))
            let highlightEdges = BarSegment.meetingEdges(of: styled.bars, in: sentence)
            for (index, bar) in styled.bars.enumerated() {
                let range = sentence.whole.clusters(inSpans: bar.spans)
                guard !range.isEmpty, let presence = presence(of: range, in: text) else { continue }
                let segments = BarSegment.all(of: bar, in: sentence, meetingAt: highlightEdges)
                let sweeps = sweepingIn(segments, after: Double(index) * stagger)
                for (segment, sweep) in zip(segments, sweeps) {
                    var motions = try following(segment, of: range, in: text, slides: &slides)
                    motions.append(
                        PropMotion(pivot: segment.frame.origin, motion: presence, role: .presence))
                    if let leaving {
                        motions.append(
                            PropMotion(pivot: segment.readingEnd, motion: leaving, role: .sweepingOut))
                    }
                    if let sweep {
                        motions.append(
                            PropMotion(pivot: segment.readingStart, motion: sweep, role: .sweepingIn))
                    }
                    props.append(
                        Prop(
                            .bar(index, text: text, along: segment.clusters),
                            shape: Self.shape(of: segment, in: bar), position: segment.frame.origin,
                            motions: motions))
                }
            }
        }
        return props
    }

    private static func shape(of segment: BarSegment, in bar: StyledText.Bar) -> Shape {
        let rect = Rect(width: segment.frame.width, height: segment.frame.height)
        var radius = rect.height / 2
        if case .highlight(let cornerRadius) = bar.kind { radius = cornerRadius }
        return Shape(Outline(rect, cornerRadius: radius), textSize: bar.fontSize)
    }

    // MARK: Following the words

    /// The fading of a bar that belongs to one text of a change; `nil` if that text is never drawn.
    private func presence(of clusters: Range<Int>, in text: Int) -> Motion? {
        func presence(ofText index: Int, in succession: Succession?) -> Motion? {
            guard let succession else { return index == 0 ? Motion() : nil }
            var motion = succession.presence(index)
            if motion?.timeline.channels.isEmpty == false { motion?.timeline.delay += start }
            return motion
        }
        for (swap, succession) in zip(source.sentences[text].swaps, synchronizer.swapSuccessions) {
            guard
                let alternative = swap.alternatives.firstIndex(where: { clusters.clamped(to: $0) == clusters }
                )
            else { continue }
            var motion = presence(ofText: alternative, in: succession)
            motion?.reducedMotionOpacity = nil
            return motion
        }
        return presence(ofText: text, in: synchronizer.played[0].output.succession)
    }

    /// A segment slides with its words, and takes part in any loop that moves all of them as one.
    private func following(_ segment: BarSegment, of range: Range<Int>, in text: Int, slides: inout Slides)
        throws(Diagnostic) -> [PropMotion]
    {
        func loopMotions(in phases: [Phase]) -> [PropMotion] {
            phases.compactMap { phase in
                let unit = phase.units.first {
                    $0.text == text && segment.clusters.allSatisfy($0.clusters.contains)
                }
                guard let unit else { return nil }
                var motion = unit.motion
                motion.timeline.channels.removeAll(where: \.property.isPaint)
                return PropMotion(pivot: unit.pivot, motion: motion)
            }
        }
        let changes = segment.changes(in: source.sentences[text], range: range)
        let corner = segment.frame.origin
        var result = loopMotions(in: outerLoops)
        if let slide = slides.motion(shifts: changes.shifts) {
            result.append(PropMotion(pivot: corner, motion: slide))
        }
        result += loopMotions(in: innerLoops)
        if let stretch = try slides.stretching(width: segment.frame.width, growths: changes.growths) {
            result.append(PropMotion(pivot: corner, motion: stretch, role: .stretching))
        }
        return result
    }

    // MARK: Sweeps

    /// The segments grow one after another, as under one stroke of a pen.
    private mutating func sweepingIn(_ segments: [BarSegment], after wait: Double) -> [Motion?] {
        guard hasEntrance else { return segments.map { _ in nil } }
        let length = segments.map(\.frame.width).reduce(0, +)
        var delay = synchronizer.entryTime + wait
        var motions: [Motion?] = []
        for (index, segment) in segments.enumerated() {
            let duration = max(Self.sweepTime * segment.frame.width / length, 0.001)
            let easing: Easing = index == segments.count - 1 ? .easeOut : .linear
            let growth = Track(from: 0) { Linear(to: 1, in: duration, easing) }
            motions.append(Motion(timeline: timeline(playing: growth.curve { Vector($0, 1) }, after: delay)))
            delay += duration
        }
        sweepsEnd = max(sweepsEnd, start + delay)
        return motions
    }

    /// A sweep is repeated if the entrance before it is.
    private func timeline(playing curve: Curve, after delay: Double) -> Timeline {
        let rounds = synchronizer.playback.repeats.count
        guard synchronizer.effects[0].isEntrance, rounds > 1 else {
            return Timeline(delay: start + delay, [Channel(Clip(.scale, curve), count: 1)])
        }
        // With too short a pause, it starts early enough to finish.
        let latest = max(synchronizer.period - curve.duration, 0)
        let round = curve.delayed(by: min(delay, latest)).extended(to: synchronizer.period).stretched(
            to: synchronizer.period)
        return Timeline(delay: start, [Channel(Clip(.scale, round), count: rounds)])
    }

    private static func sweepingOut(at time: Double) -> Motion {
        let width = Track(from: 1) { Linear(to: 0, in: sweepOutTime, .easeIn) }
        return Motion(
            timeline: Timeline(delay: time, [Channel(Clip(.scale, width.curve { Vector($0, 1) }), count: 1)]))
    }
}

extension BarSegment {
    fileprivate var readingStart: Point { Point(isRightToLeft ? frame.maxX : frame.minX, frame.minY) }
    fileprivate var readingEnd: Point { Point(isRightToLeft ? frame.minX : frame.maxX, frame.minY) }
}

/// The part of a highlight or a line that is in one piece: on one line, and with no other word in its midst.
struct BarSegment {
    /// Those that show under ``choice``.
    let clusters: [Int]
    /// The alternatives under which the segment has its ``frame``.
    let choice: [Int]
    let frame: Rect
    let isRightToLeft: Bool

    /// The segments of a bar, in reading order.
    ///
    /// - Parameter highlightEdges: Where the text's highlights meet, as indices of the clusters that follow.
    static func all(of bar: StyledText.Bar, in sentence: SentenceLayout, meetingAt highlightEdges: Set<Int>)
        -> [BarSegment]
    {
        let all = sentence.whole.clusters
        let range = sentence.whole.clusters(inSpans: bar.spans)
        let choice = sentence.choices(showing: range)[0]
        let shown = sentence.clusters(in: range, showing: choice).filter { !all[$0].hangs }
        let lines = Dictionary(grouping: shown) { all[$0].line }.sorted { $0.key < $1.key }
        let runs = lines.flatMap { _, clusters in visualRuns(of: clusters, in: sentence, showing: choice) }
        let segments = runs.map { run in
            BarSegment(of: bar, along: run, in: sentence, showing: choice, meetingAt: highlightEdges)
        }
        return segments.filter { $0.frame.width > 0 }
    }

    /// Where one highlight ends and the next starts, as indices of the clusters that follow.
    static func meetingEdges(of bars: [StyledText.Bar], in sentence: SentenceLayout) -> Set<Int> {
        let ranges = bars.filter(\.kind.isHighlight).map { sentence.whole.clusters(inSpans: $0.spans) }
        let filled = ranges.filter { !$0.isEmpty }
        return Set(filled.map(\.upperBound)).intersection(filled.map(\.lowerBound))
    }

    private init(
        of bar: StyledText.Bar, along clusters: [Int], in sentence: SentenceLayout, showing choice: [Int],
        meetingAt highlightEdges: Set<Int>
    ) {
        let all = sentence.whole.clusters
        self.clusters = clusters
        self.choice = choice
        isRightToLeft = all[clusters[0]].isRightToLeft

        let extent = clusters.union { all[$0].box }
        let baseline = all[clusters[0]].baseline
        var frame = extent
        var size = bar.fontSize
        if bar.kind.isHighlight {
            size = clusters.flatMap { all[$0].glyphs }.map(\.glyph.metrics.size).max() ?? bar.fontSize
            // Where two highlights meet, their overhangs would make a darker stripe.
            let overhang = bar.fontSize * StyledText.Bar.highlightOverhang
            let atStart = highlightEdges.contains(clusters[0]) ? 0 : overhang
            let atEnd = highlightEdges.contains(clusters[clusters.count - 1] + 1) ? 0 : overhang
            frame.minX -= isRightToLeft ? atEnd : atStart
            frame.maxX += isRightToLeft ? atStart : atEnd
        }
        frame.minY = baseline + size * bar.verticalExtent.lowerBound
        frame.maxY = baseline + size * bar.verticalExtent.upperBound
        self.frame = frame
    }

    /// For each swap and each of its alternatives, how far the segment's left edge moves, and how much wider it gets.
    ///
    /// - Parameter range: The clusters of the whole bar.
    func changes(in sentence: SentenceLayout, range: Range<Int>) -> (shifts: [[Double]], growths: [[Double]])
    {
        let all = sentence.whole.clusters
        let usual = clusters.union { all[$0].box }
        let extents = sentence.swaps.map { swap in
            let holdsSwap =
                swap.clusters.clamped(to: range) == swap.clusters
                && clusters.contains(swap.clusters.lowerBound)
            let others = holdsSwap ? clusters.filter { !swap.clusters.contains($0) } : clusters
            return zip(swap.alternatives, swap.shifts).map { alternative, shifts in
                let shown = holdsSwap ? others + alternative : others
                return shown.union { all[$0].box.offset(by: Point(shifts[$0], 0)) }
            }
        }
        return (
            extents.map { $0.map { extent in extent.minX - usual.minX } },
            extents.map { $0.map { extent in extent.width - usual.width } }
        )
    }

    /// Words of two directions that follow each other may have other words between them on the line.
    private static func visualRuns(of clusters: [Int], in sentence: SentenceLayout, showing choice: [Int])
        -> [[Int]]
    {
        let all = sentence.whole.clusters
        guard Set(clusters.map { all[$0].isRightToLeft }).count > 1 else { return [clusters] }
        let line = all[clusters[0]].line
        let lineStart = all.partitionPoint { $0.line >= line }
        let lineEnd = all.partitionPoint { $0.line > line }
        func middle(_ index: Int) -> Double {
            all[index].box.center.x + sentence.shift(of: index, showing: choice)
        }
        let leftToRight = sentence.clusters(in: lineStart..<lineEnd, showing: choice).sorted {
            middle($0) < middle($1)
        }
        let own = Set(clusters)
        let runs = leftToRight.split { !own.contains($0) }.map { $0.sorted() }
        return runs.sorted { $0[0] < $1[0] }
    }
}
