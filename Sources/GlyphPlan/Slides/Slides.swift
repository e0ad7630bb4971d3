import GlyphEffects
import GlyphMotion
import GlyphMotionTree
import GlyphPlatform
import GlyphScene
import GlyphSupport
import GlyphTypeset

/// The springs on which things move sideways, or change their width, to make room for the swaps of a sentence.
struct Slides {
    /// For each swap; `nil` if it never changes.
    private let successions: [Succession?]
    /// When the swaps start.
    private let start: Double
    private var channels: [SlideRound: Channel] = [:]

    /// Less than this many px is no move.
    private static let leastShift = 0.005

    init(_ successions: [Succession?], start: Double) {
        self.successions = successions
        self.start = start
    }

    /// The sliding of one cluster; `nil` if it stays where it is.
    mutating func motion(of cluster: Int, in sentence: SentenceLayout) -> Motion? {
        motion(shifts: sentence.swaps.map { swap in swap.shifts.map { $0[cluster] } })
    }

    /// - Parameter shifts: For each swap and each of its alternatives, in px.
    mutating func motion(shifts: [[Double]]) -> Motion? {
        let moving = channels(following: shifts)
        return moving.isEmpty ? nil : Motion(timeline: Timeline(delay: start, moving))
    }

    /// A number that goes from one share to the next as the swaps change.
    ///
    /// - Parameter shares: For each swap and each of its alternatives.
    mutating func presence(shares: [[Double]]) -> Motion? {
        motion(shifts: shares).map { Motion(timeline: ClipMap { Clip(.number, $0.curve) }($0.timeline)) }
    }

    /// The stretching of something that is `width` px wide; `nil` if its width stays the same.
    ///
    /// - Parameter growths: For each swap and each of its alternatives, in px.
    mutating func stretching(width: Double, growths: [[Double]]) throws(Diagnostic) -> Motion? {
        let moving = channels(following: growths)
        guard !moving.isEmpty else { return nil }
        // Factors would multiply where widths add, so the swaps' curves are summed first.
        let scale = try Self.sum(of: moving).replacingClips { clip in
            Clip(.scale, clip.curve.map { growth in Vector(max(1 + growth.x / width, 0), 1) })
        }
        return Motion(timeline: Timeline(delay: start, [scale]))
    }

    /// Swaps whose rounds are alike share a channel. With one each, a file would grow with the square of their number.
    private mutating func channels(following shiftsBySwap: [[Double]]) -> [Channel] {
        var rounds: [SlideRound] = []
        for (succession, shifts) in zip(successions, shiftsBySwap) {
            guard let succession else { continue }
            let visited = [succession.openingRoom] + succession.moves.map(\.text)
            guard visited.contains(where: { abs(shifts[$0]) >= Self.leastShift }) else { continue }
            let index = rounds.firstIndex { $0.keepsTime(with: succession) } ?? rounds.count
            if index == rounds.count { rounds.append(SlideRound(keepingTimeWith: succession)) }
            rounds[index].follow(succession, shifts: shifts)
        }
        return rounds.map { round in
            let channel = channels[round] ?? round.channel
            channels[round] = channel
            return channel
        }
    }

    /// One channel for the sum of several, each of which plays one clip.
    private static func sum(of channels: [Channel]) throws(Diagnostic) -> Channel {
        guard channels.count > 1 else { return channels[0] }
        func clip(from start: Double, for duration: Double) throws(Diagnostic) -> Clip {
            let curves = try channels.map { channel throws(Diagnostic) in
                let cue = channel.cues[0]
                let count = cue.count - (start / cue.clip.duration).rounded()
                guard count > 0 else { return Curve(channel.value(at: .infinity), for: duration) }
                return try Channel(cue.clip, count: count).unrolled(for: duration)
            }
            let sum = Curve(duration: duration, breakpoints: curves.flatMap(\.breakpoints)) { time in
                curves.reduce(.zero) { $0 + $1.value(at: time) }
            }
            return Clip(.translation, sum)
        }
        let lastEnd = channels.map(\.end).max() ?? 0
        let repeating = channels.filter { $0.cues[0].count > 1 }
        guard let period = commonPeriod(of: repeating.map(\.cues[0].clip.duration)) else {
            return Channel(try clip(from: 0, for: lastEnd), count: 1)
        }
        // Once those that play only once are over, the rounds are alike until the last.
        let onceEnd = channels.filter { $0.cues[0].count <= 1 }.map(\.end).max() ?? 0
        let alikeStart = (onceEnd / period).rounded(.up) * period
        let alikeCount = (((repeating.map(\.end).min() ?? 0) - alikeStart) / period).rounded(.down)
        guard alikeCount >= 1 else { return Channel(try clip(from: 0, for: lastEnd), count: 1) }
        var cues = [Cue(try clip(from: alikeStart, for: period), at: alikeStart, count: alikeCount)]
        if alikeStart > 0 { cues.insert(Cue(try clip(from: 0, for: alikeStart)), at: 0) }
        let alikeEnd = alikeStart + alikeCount * period
        if lastEnd - alikeEnd > 1e-6 {
            cues.append(Cue(try clip(from: alikeEnd, for: lastEnd - alikeEnd), at: alikeEnd))
        }
        return Channel(cues[0], Array(cues.dropFirst()))
    }

    /// The shortest time, within the limit of a round, in which each of some periods fits a whole number of times.
    private static func commonPeriod(of periods: [Double]) -> Double? {
        guard let longest = periods.max() else { return nil }
        return stride(from: longest, through: Limits.period, by: longest).first { candidate in
            periods.allSatisfy { abs(remainder(candidate, $0)) < 1e-6 }
        }
    }
}

/// The clusters of a sentence, sorted into groups that slide as one whichever alternatives show.
struct SlideGroups {
    /// For each cluster, the number of its group; `nil` if it has no ink.
    private var groups: [Int?] = []

    init(_ sentence: SentenceLayout) {
        guard !sentence.swaps.isEmpty else { return }
        var groupsByShifts: [[Double]: Int] = [:]
        for (index, cluster) in sentence.whole.clusters.enumerated() {
            let shifts = sentence.swaps.flatMap { swap in swap.shifts.map { $0[index] } }
            let group = groupsByShifts[shifts] ?? groupsByShifts.count
            groupsByShifts[shifts] = group
            groups.append(cluster.hasInk ? group : nil)
        }
    }

    func firstInked(of clusters: ArraySlice<Int>) -> Int? { clusters.first { groups[$0] != nil } }

    func slideTogether(_ clusters: ArraySlice<Int>) -> Bool {
        Set(clusters.compactMap { groups[$0] }).count <= 1
    }

    /// The longest runs of clusters that start and end with ink, and slide as one.
    var runs: [Range<Int>] {
        var runs: [Range<Int>] = []
        for (index, group) in groups.enumerated() where group != nil {
            if let last = runs.last, groups[last.lowerBound] == group {
                runs[runs.count - 1] = last.lowerBound..<index + 1
            } else {
                runs.append(index..<index + 1)
            }
        }
        return runs
    }
}

/// One round of the sliding of something that makes room for one swap, or for several that keep time with each other.
struct SlideRound: Hashable {
    /// A move on a spring. Moves that overlap add up.
    private struct Step: Hashable {
        let start: Double
        let duration: Double
        /// In px.
        var distance = 0.0
    }

    private let period: Double
    private let count: Double
    /// The shift at time 0, in px.
    private var opening = 0.0
    private var steps: [Step] = []

    init(keepingTimeWith succession: Succession) {
        period = succession.period
        count = succession.count
    }

    func keepsTime(with succession: Succession) -> Bool {
        succession.period == period && succession.count == count
    }

    /// Adds the moves of one swap.
    ///
    /// - Parameter shifts: For each of its alternatives, in px.
    mutating func follow(_ succession: Succession, shifts: [Double]) {
        var place = shifts[succession.openingRoom]
        opening += place
        for move in succession.moves {
            let index =
                steps.firstIndex { $0.start == move.start && $0.duration == move.duration } ?? steps.count
            if index == steps.count { steps.append(Step(start: move.start, duration: move.duration)) }
            steps[index].distance += shifts[move.text] - place
            place = shifts[move.text]
        }
    }

    var channel: Channel {
        let springs = steps.map(Self.spring)
        let breakpoints = zip(steps, springs).flatMap { step, spring in
            spring.breakpoints.map { step.start + $0 }
        }
        let curve = Curve(duration: period, breakpoints: breakpoints) { [opening, steps] time in
            var shift = opening
            for (step, spring) in zip(steps, springs) where time > step.start {
                let isOver = time >= step.start + step.duration
                shift += isOver ? step.distance : spring.value(at: time - step.start).x
            }
            return Vector(shift)
        }
        return Channel(Clip(.translation, curve), count: count)
    }

    private static func spring(of step: Step) -> Curve {
        let progress = Track(from: 0) {
            Sprung(to: 1, in: step.duration, Spring(duration: step.duration * 0.8, bounce: 0.1))
        }
        // The little that the spring has left to go is spread over its way, so that it ends with no jump.
        let reach = progress.value(at: step.duration)
        return progress.curve { share in Vector(step.distance * share / reach) }
    }
}
