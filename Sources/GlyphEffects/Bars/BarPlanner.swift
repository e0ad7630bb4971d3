import GlyphGraphics
import GlyphMotion
import GlyphScene
import GlyphSupport
import GlyphTypeset

/// Makes the highlights and lines of a row, which follow their words, sweep in after an entrance, and out at an exit.
struct BarPlanner {
    private let request: RowRequest
    private let ensemble: Ensemble
    /// When the voices start. All times are in seconds from the heading's start.
    private let start: Double
    private let hasEntrance: Bool
    private let exitStart: Double?
    /// The loops that are outside the slides, and those within them.
    private let outerLoops, innerLoops: [MotionPlan.Phase]
    private(set) var sweepsEnd = 0.0

    /// How long one bar takes to sweep in, over all its lines.
    private static let sweepTime = 0.45
    private static let sweepOutTime = 0.3
    /// The time from one bar's start to the next's, unless there are so many that they would take over `longestSweeps`.
    private static let stagger = 0.15
    private static let longestSweeps = 0.6

    init(
        _ request: RowRequest, ensemble: Ensemble, start: Double, hasEntrance: Bool, exitStart: Double?,
        outerLoops: [MotionPlan.Phase], innerLoops: [MotionPlan.Phase]
    ) {
        self.request = request
        self.ensemble = ensemble
        self.start = start
        self.hasEntrance = hasEntrance || ensemble.voices.contains(where: \.isEntrance)
        self.exitStart = exitStart
        self.outerLoops = outerLoops
        self.innerLoops = innerLoops
    }

    mutating func props(slides: inout Slides) throws(Diagnostic) -> [Prop] {
        let leaving = exitStart.map(Self.sweepingOut)
        var props: [Prop] = []
        for (text, script) in request.script.texts.enumerated() {
            let sentence = request.sentences[text]
            let stagger = min(Self.stagger, Self.longestSweeps / Double(script.bars.count))
            let highlightEdges = BarPiece.meetingEdges(of: script.bars, in: sentence)
            for (index, bar) in script.bars.enumerated() {
                let range = sentence.whole.clusters(inSpans: bar.spans)
                guard !range.isEmpty, let presence = presence(of: range, in: text) else { continue }
                let pieces = BarPiece.all(of: bar, in: sentence, meetingAt: highlightEdges)
                let sweeps = sweepingIn(pieces, after: Double(index) * stagger)
                for (piece, sweep) in zip(pieces, sweeps) {
                    var carriers = try following(piece, of: range, in: text, slides: &slides)
                    carriers.append(
                        Prop.Carrier(pivot: piece.frame.origin, motion: presence, role: .presence))
                    if let leaving {
                        carriers.append(
                            Prop.Carrier(pivot: piece.readingEnd, motion: leaving, role: .sweepingOut))
                    }
                    if let sweep {
                        carriers.append(
                            Prop.Carrier(pivot: piece.readingStart, motion: sweep, role: .sweepingIn))
                    }
                    props.append(
                        Prop(
                            shape: Self.shape(of: piece, in: bar), position: piece.frame.origin,
                            carriers: carriers,
                            owner: .bar(index, text: text), clusters: piece.clusters))
                }
            }
        }
        return props
    }

    private static func shape(of piece: BarPiece, in bar: TextScript.Bar) -> Shape {
        let rect = Rect(width: piece.frame.width, height: piece.frame.height)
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
        for (swap, succession) in zip(request.sentences[text].swaps, ensemble.swapSuccessions) {
            guard
                let alternative = swap.alternatives.firstIndex(where: { clusters.clamped(to: $0) == clusters }
                )
            else { continue }
            var motion = presence(ofText: alternative, in: succession)
            motion?.reducedMotionOpacity = nil
            return motion
        }
        return presence(ofText: text, in: ensemble.parts[0].output.succession)
    }

    /// A piece slides with its words, and takes part in any loop that moves all of them as one.
    private func following(_ piece: BarPiece, of range: Range<Int>, in text: Int, slides: inout Slides)
        throws(Diagnostic) -> [Prop.Carrier]
    {
        func carriers(in phases: [MotionPlan.Phase]) -> [Prop.Carrier] {
            phases.compactMap { phase in
                let unit = phase.units.first {
                    $0.text == text && piece.clusters.allSatisfy($0.clusters.contains)
                }
                guard let unit else { return nil }
                var motion = unit.motion
                motion.timeline.channels.removeAll(where: \.property.isPaint)
                return Prop.Carrier(pivot: unit.pivot, motion: motion)
            }
        }
        let changes = piece.changes(in: request.sentences[text], range: range)
        let corner = piece.frame.origin
        var result = carriers(in: outerLoops)
        if let slide = slides.motion(shifts: changes.shifts) {
            result.append(Prop.Carrier(pivot: corner, motion: slide))
        }
        result += carriers(in: innerLoops)
        if let stretch = try slides.stretching(width: piece.frame.width, growths: changes.growths) {
            result.append(Prop.Carrier(pivot: corner, motion: stretch, role: .stretching))
        }
        return result
    }

    // MARK: Sweeps

    /// The pieces grow one after another, as under one stroke of a pen.
    private mutating func sweepingIn(_ pieces: [BarPiece], after wait: Double) -> [Motion?] {
        guard hasEntrance else { return pieces.map { _ in nil } }
        let length = pieces.map(\.frame.width).reduce(0, +)
        var delay = ensemble.entryTime + wait
        var motions: [Motion?] = []
        for (index, piece) in pieces.enumerated() {
            let duration = max(Self.sweepTime * piece.frame.width / length, 0.001)
            let easing: Easing = index == pieces.count - 1 ? .easeOut : .linear
            let growth = Track(from: 0) { Linear(to: 1, in: duration, easing) }
            motions.append(Motion(timeline: timeline(playing: growth.curve { Vector($0, 1) }, after: delay)))
            delay += duration
        }
        sweepsEnd = max(sweepsEnd, start + delay)
        return motions
    }

    /// A sweep is repeated if the entrance before it is.
    private func timeline(playing curve: Curve, after delay: Double) -> Timeline {
        let rounds = ensemble.playback.repeats.count
        guard ensemble.voices[0].isEntrance, rounds > 1 else {
            return Timeline(delay: start + delay, [Channel(Clip(.scale, curve), count: 1)])
        }
        // With too short a pause, it starts early enough to finish.
        let latest = max(ensemble.period - curve.duration, 0)
        let round = curve.delayed(by: min(delay, latest)).extended(to: ensemble.period).stretched(
            to: ensemble.period)
        return Timeline(delay: start, [Channel(Clip(.scale, round), count: rounds)])
    }

    private static func sweepingOut(at time: Double) -> Motion {
        let width = Track(from: 1) { Linear(to: 0, in: sweepOutTime, .easeIn) }
        return Motion(
            timeline: Timeline(delay: time, [Channel(Clip(.scale, width.curve { Vector($0, 1) }), count: 1)]))
    }
}

extension BarPiece {
    fileprivate var readingStart: Point { Point(isRightToLeft ? frame.maxX : frame.minX, frame.minY) }
    fileprivate var readingEnd: Point { Point(isRightToLeft ? frame.minX : frame.maxX, frame.minY) }
}
