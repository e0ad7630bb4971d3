import GlyphMotion
import GlyphSupport

/// The instants at which to read some timelines, so that a channel can be made of any smooth function of their values.
///
/// The timelines may have any delays. Their alike rounds are read once, between what comes before and after them.
package struct Tabulation {
    private struct Section {
        let start: Double
        let duration: Double
        let count: Double
        /// From the section's start.
        var breakpoints: [Double] = []
        /// From the section's start, in rising order. A breakpoint is there twice, for the two sides of a jump.
        var times: [Double] = []
        /// The heading's time at which the value for each of ``times`` is read.
        var instants: [Double] = []
    }

    private var sections: [Section]

    /// With this many readings between two breakpoints, straight lines are off by a thousandth of a swing.
    private static let readingsInStretch = 32
    /// A reading is left out if another is nearer than this share of its own spacing, so that timelines share them.
    private static let nearness = 0.77
    /// The start or end of a motion is no breakpoint if another is nearer than this share of the motion's length.
    private static let leastShareBetweenBreakpoints = 0.5
    /// How far to each side of a breakpoint it is read, in seconds.
    fileprivate static let hair = 1e-8
    /// In seconds. Times that are closer are one.
    private static let leastGap = 1e-6

    /// - Parameters:
    ///   - timelines: Each has one channel.
    ///   - period: Every clip that repeats fits into this a whole number of times.
    package init(_ timelines: [Timeline], period: Double) throws(Diagnostic) {
        sections = Self.sections(of: timelines, period: period)
        for index in sections.indices { try Self.addTimes(to: &sections[index], for: timelines) }
    }

    package var instantCount: Int { sections.reduce(0) { $0 + $1.instants.count } }

    /// The values of a timeline of one channel, at all the instants.
    package func values(of timeline: Timeline) -> [Vector] {
        sections.flatMap(\.instants).map(timeline.soleValue)
    }

    /// - Parameter values: One for each instant.
    package func channel(_ property: Property, values: [Vector]) -> Channel {
        var rest = values[...]
        var cues: [Cue] = []
        for (index, section) in sections.enumerated() {
            let own = Array(rest.prefix(section.times.count))
            rest = rest.dropFirst(own.count)
            let isIdleTail = index > 0 && section.count == 1 && index == sections.count - 1
            if isIdleTail, own.allSatisfy({ $0 == own[0] }) { break }
            let curve = Curve(duration: section.duration, breakpoints: section.breakpoints) {
                [times = section.times] time in
                let next = times.partitionPoint { $0 > time }
                guard next < times.count else { return own[own.count - 1] }
                let progress = (time - times[next - 1]) / (times[next] - times[next - 1])
                return own[next - 1] + (own[next] - own[next - 1]) * progress
            }
            cues.append(Cue(Clip(property, curve), at: section.start, count: section.count))
        }
        return Channel(cues[0], Array(cues.dropFirst()))
    }

    // MARK: Sections

    private static func sections(of timelines: [Timeline], period: Double) -> [Section] {
        let cues = timelines.flatMap(\.cuesInHeadingTime)
        let end = max(cues.map(\.end).max() ?? 0, 0.001)
        let repeating = cues.filter { end.isFinite ? $0.count > 1 : $0.count.isInfinite }
        let whole = [Section(start: 0, duration: end, count: 1)]
        guard period > 0, let alikeEnd = repeating.map(\.end).min() else { return whole }

        let earlier = cues.filter { $0.start < alikeEnd - leastGap && $0.end < alikeEnd }
        var alikeStart = (repeating.map(\.start) + earlier.map(\.end)).reduce(0, max)
        // A unit that waits for its turn often rests just as it does between two rounds.
        if alikeStart <= period, timelines.allSatisfy({ $0.repeats(every: period, until: alikeStart) }) {
            alikeStart = 0
        }
        let count = ((alikeEnd - alikeStart) / period + leastGap).rounded(.down)
        guard count >= 1 else { return whole }

        var sections = [Section(start: alikeStart, duration: period, count: count)]
        if alikeStart > 0 { sections.insert(Section(start: 0, duration: alikeStart, count: 1), at: 0) }
        let tailStart = alikeStart + count * period
        if end.isFinite, end - tailStart > leastGap {
            sections.append(Section(start: tailStart, duration: end - tailStart, count: 1))
        }
        return sections
    }

    private static func addTimes(to section: inout Section, for timelines: [Timeline]) throws(Diagnostic) {
        let start = section.start
        var jumps: [Double] = []
        var motions: [Range<Double>] = []
        for timeline in timelines {
            let own = try timeline.breakpoints(from: start, to: start + section.duration)
            jumps += own.filter(timeline.jumps).map { $0 - start }
            for (from, to) in zip(own, own.dropFirst()) where to > from {
                let times = Self.times(within: from..<to)
                let opening = timeline.soleValue(at: times[0])
                if times.contains(where: { timeline.soleValue(at: $0) != opening }) {
                    motions.append(from - start..<to - start)
                }
            }
        }
        for time in (jumps + breakpoints(among: motions)).sorted()
        where time > leastGap && time < section.duration - leastGap {
            if time - (section.breakpoints.last ?? 0) > leastGap { section.breakpoints.append(time) }
        }
        guard section.breakpoints.count <= Curve.breakpointLimit else { throw .tooManyTurns }

        let readings = motions.flatMap { motion in
            let spacing = (motion.upperBound - motion.lowerBound) / Double(readingsInStretch)
            return (times(within: motion) + [motion.upperBound]).map { (time: $0, spacing: spacing) }
        }
        let ends = [0] + section.breakpoints + [section.duration]
        var inner = readings.sorted { $0 < $1 }[...]
        for (from, to) in zip(ends, ends.dropFirst()) {
            var between: [Double] = []
            while let reading = inner.first, reading.time < to - leastGap {
                inner.removeFirst()
                let gap = reading.time - (between.last ?? from)
                if gap >= max(reading.spacing * nearness, leastGap) { between.append(reading.time) }
            }
            section.times += [from] + between + [to]
            section.instants += ([from + hair] + between + [to - hair]).map { start + $0 }
        }
    }

    private static func times(within motion: Range<Double>) -> [Double] {
        let length = motion.upperBound - motion.lowerBound
        return (1..<readingsInStretch).map {
            motion.lowerBound + length * Double($0) / Double(readingsInStretch)
        }
    }

    /// Where all motion starts or stops, and enough of the places between to show how quickly a value can turn.
    ///
    /// If each start and end of each motion were one, every letter's curve would grow with the length of its line.
    private static func breakpoints(among motions: [Range<Double>]) -> [Double] {
        let ends = motions.flatMap { motion in
            let length = motion.upperBound - motion.lowerBound
            return [
                (time: motion.lowerBound, change: 1, length: length),
                (time: motion.upperBound, change: -1, length: length),
            ]
        }
        var breakpoints: [Double] = []
        var movingCount = 0
        for end in ends.sorted(by: { $0.time < $1.time }) {
            let wasAtRest = movingCount == 0
            movingCount += end.change
            let isFarEnough =
                end.time - (breakpoints.last ?? -.infinity) >= end.length * leastShareBetweenBreakpoints
            if wasAtRest || movingCount == 0 || isFarEnough { breakpoints.append(end.time) }
        }
        return breakpoints
    }
}

extension Timeline {
    fileprivate func soleValue(at time: Double) -> Vector { channels[0].value(at: time - delay) }

    fileprivate func jumps(at time: Double) -> Bool {
        (soleValue(at: time + Tabulation.hair) - soleValue(at: time - Tabulation.hair)).length > 1e-3
    }

    fileprivate var cuesInHeadingTime: [Cue] {
        channels[0].cues.map { Cue($0.clip, at: $0.start + delay, count: $0.count) }
    }

    /// Whether it does from time 0 to `end` what it does one period later.
    fileprivate func repeats(every period: Double, until end: Double) -> Bool {
        // A prime number of samples, off the round numbers, is unlikely to fall in step with the motion.
        let sampleCount = 61
        return (0..<sampleCount).allSatisfy { sample in
            let time = end * (Double(sample) + 0.37) / Double(sampleCount)
            return (soleValue(at: time) - soleValue(at: time + period)).length < 1e-6
        }
    }

    /// In rising order, with the two ends.
    fileprivate func breakpoints(from start: Double, to end: Double) throws(Diagnostic) -> [Double] {
        var times = [start, end]
        for cue in cuesInHeadingTime where cue.start < end && cue.end > start {
            let duration = cue.clip.duration
            let firstPlay = max(((start - cue.start) / duration).rounded(.down), 0)
            let playEnd = (min(end, cue.end) - cue.start) / duration
            let own = cue.clip.curve.breakpoints
            guard (playEnd - firstPlay) * Double(own.count) <= Double(Curve.breakpointLimit) else {
                throw .tooManyTurns
            }
            for play in stride(from: firstPlay, to: playEnd, by: 1) {
                times += own.map { min(cue.start + play * duration + $0, cue.end) }
            }
        }
        return times.filter { $0 >= start && $0 <= end }.sorted()
    }
}
