import GlyphScene
import GlyphSupport

/// Which moments of a scene a raster shows, for how long, and how often it plays them.

struct FrameSchedule {
    struct Frame {
        let moment: Moment
        /// In ticks.
        var delay: Int
    }

    /// The unit in which a format counts time, which is called a tick.
    struct Clock {
        let ticksPerSecond: Double
        /// In ticks. Browsers slow a frame of 10 ms or less down to 100 ms.
        let shortestDelay: Double

        /// That of GIF.
        static let hundredths = Clock(ticksPerSecond: 100, shortestDelay: 2)
        static let thousandths = Clock(ticksPerSecond: 1000, shortestDelay: 11)

        /// That of a video, whose frames are all equally long.
        static func frames(perSecond rate: Double) -> Clock { Clock(ticksPerSecond: rate, shortestDelay: 1) }
    }

    /// How long the finished heading is shown before an entrance, in seconds.
    private static let openingTime = 0.8
    /// The most plays that the counter of a GIF or a WebP holds.
    private static let mostPlays = 65_535.0

    private let parts: [MovingPart]
    /// The seconds of the scene that one pass shows.
    private let duration: Double
    private let tickCount: Double
    private let opening: Moment?
    let clock: Clock
    /// Before equal ones are merged. It is not an `Int`, as it may be past every limit.
    let frameCount: Double
    /// How many passes to play; `nil` for ever.
    let plays: Int?

    /// - Parameters:
    ///   - scale: Pixels for each px.
    ///   - opening: What the first frame must show, if not the start of the motion.
    init(_ scene: Scene, scale: Double, framesPerSecond: Double, clock: Clock, opening: Moment?) {
        parts = MovingPart.all(in: scene.root, magnification: scale * scene.zoom)
        self.clock = clock
        self.opening = opening
        let rounds = scene.playback.repeats.count
        if !scene.isAnimated || scene.duration == 0 {
            duration = 0
            plays = 1
        } else if scene.leadIn > 0 {
            // Of endless rounds, one is shown.
            duration = rounds.isFinite ? scene.duration : scene.leadIn + scene.period
            plays = scene.startsOver || scene.duration.isInfinite ? nil : 1
        } else if Self.areRoundsAlike(in: scene, parts: parts) {
            duration = scene.period
            plays = rounds.isFinite ? Int(rounds) : nil
        } else {
            duration = scene.period * rounds
            plays = 1
        }
        tickCount = max((duration * clock.ticksPerSecond).rounded(), clock.shortestDelay)
        let mostFrames = (tickCount / clock.shortestDelay).rounded(.down)
        frameCount = (duration * framesPerSecond).rounded().clamped(to: 1...mostFrames)
    }

    /// The frames that differ enough to see. A slow motion has fewer of them, and a rest is shown exactly.
    func frames(unless cancellation: Cancellation) throws(Diagnostic) -> [Frame] {
        guard duration > 0 else { return [Frame(moment: .still, delay: 0)] }
        let all = unmergedFrames
        var frames = [all[0]]
        var shown = ScenePoses(parts, at: all[0].moment)
        func poses(ofFrame index: Int) -> ScenePoses {
            ScenePoses(parts, at: all[min(index, all.count - 1)].moment)
        }

        var next = poses(ofFrame: 1)
        for index in all.indices.dropFirst() {
            try cancellation.check()
            let current = exchange(&next, with: poses(ofFrame: index + 1))
            let isAtRest = current.equals(next)
            let mayStay = isAtRest ? shown.equals(current) : shown.looksLike(current)
            if mayStay {
                frames[frames.count - 1].delay += all[index].delay
            } else {
                frames.append(all[index])
                shown = current
            }
        }
        return frames
    }

    private var unmergedFrames: [Frame] {
        func startTick(of index: Int) -> Double { (Double(index) * tickCount / frameCount).rounded() }
        let lastIndex = Int(frameCount) - 1
        let motion = (0...lastIndex).map { index in
            // The last frame of a finite animation stays on show, so it is the very end of the motion.
            let isFinal = plays != nil && index == lastIndex
            let time = isFinal ? .greatestFiniteMagnitude : startTick(of: index) / tickCount * duration
            return Frame(moment: .playing(time), delay: Int(startTick(of: index + 1) - startTick(of: index)))
        }
        guard let opening, !ScenePoses(parts, at: opening).equals(ScenePoses(parts, at: .playing(0)))
        else {
            return motion
        }
        return [Frame(moment: opening, delay: Int((Self.openingTime * clock.ticksPerSecond).rounded()))]
            + motion
    }

    /// Rounds that are alike are stored once. Those of a wave that eases in, or of a change that stops short, are not.
    private static func areRoundsAlike(in scene: Scene, parts: [MovingPart]) -> Bool {
        let rounds = scene.playback.repeats.count
        guard rounds.isFinite else { return true }
        guard rounds <= mostPlays else { return false }
        // A prime number of samples, off the round numbers, is unlikely to fall in step with the motion.
        let sampleCount = 17
        return (0..<sampleCount).allSatisfy { sample in
            let time = scene.period * (Double(sample) + 0.37) / Double(sampleCount)
            let inLastRound = time + (rounds - 1) * scene.period
            return ScenePoses(parts, at: .playing(time)).equals(
                ScenePoses(parts, at: .playing(inLastRound)))
        }
    }
}
