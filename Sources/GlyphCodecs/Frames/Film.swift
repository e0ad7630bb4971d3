import GlyphPixels
import GlyphSupport

/// All that a moving picture shows, before it has a palette.
struct Film: Sendable {
    /// A frame that shows for more seconds than this is looked at closely.
    private static let longestGlimpse = 0.2

    let frames: [FrameSchedule.Frame]
    /// `nil` for ever.
    let plays: Int?
    let painter: any FramePainter
    /// The whole background at rest.
    let scenery: Surface
    private let ticksPerSecond: Double

    init(_ schedule: FrameSchedule, painter: any FramePainter) throws(Diagnostic) {
        frames = try schedule.frames()
        plays = schedule.plays
        self.painter = painter
        scenery = try painter.drawScenery()
        ticksPerSecond = schedule.clock.ticksPerSecond
    }

    func staysOnShow(frameAt index: Int) -> Bool {
        let isFinal = plays != nil && index == frames.count - 1
        return isFinal || Double(frames[index].delay) / ticksPerSecond > Self.longestGlimpse
    }
}
