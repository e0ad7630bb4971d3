import GlyphMotion
import GlyphPixels
import GlyphSupport

/// Which moments of a source a raster shows, for how long, and how often it plays them.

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

        /// The clock of a GIF.
        static let hundredths = Clock(ticksPerSecond: 100, shortestDelay: 2)
        static let thousandths = Clock(ticksPerSecond: 1000, shortestDelay: 11)

        /// The clock of a video, whose frames are all equally long.
        static func frames(perSecond rate: Double) -> Clock { Clock(ticksPerSecond: rate, shortestDelay: 1) }
    }

    /// How long the finished heading is shown before an entrance, in seconds.
    private static let openingTime = 0.8

    private let source: any FrameSource
    /// The seconds that one pass shows.
    private let duration: Double
    private let tickCount: Double
    private let opening: Moment?
    let clock: Clock
    /// Before equal ones are merged. It is not an `Int`, as it may be past every limit.
    let frameCount: Double
    /// How many passes to play; `nil` for ever.
    let plays: Int?

    /// - Parameter opening: What the first frame must show, if not the start of the motion.
    init(_ source: any FrameSource, framesPerSecond: Double, clock: Clock, opening: Moment?) {
        self.source = source
        self.clock = clock
        self.opening = opening
        (duration, plays) = source.pass
        tickCount = max((duration * clock.ticksPerSecond).rounded(), clock.shortestDelay)
        let mostFrames = (tickCount / clock.shortestDelay).rounded(.down)
        frameCount = (duration * framesPerSecond).rounded().clamped(to: 1...mostFrames)
    }

    /// The frames that differ enough to see.
    func frames() throws(Diagnostic) -> [Frame] {
        guard duration > 0 else { return [Frame(moment: .still, delay: 0)] }
        let all = unmergedFrames
        var frames: [Frame] = []
        for (frame, isDrawn) in zip(all, try source.needsDrawing(all.map(\.moment))) {
            if isDrawn { frames.append(frame) } else { frames[frames.count - 1].delay += frame.delay }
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
        guard let opening, !source.isAlike(at: opening, and: .playing(0))
        else {
            return motion
        }
        return [Frame(moment: opening, delay: Int((Self.openingTime * clock.ticksPerSecond).rounded()))]
            + motion
    }

}
