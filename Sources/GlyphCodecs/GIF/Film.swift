import GlyphPixels
import GlyphSupport

/// All that a GIF shows, before it has a palette.
struct Film: Sendable {
    /// A frame that shows for more hundredths of a second than this is looked at closely.
    private static let longestGlimpse = 20

    let frames: [FrameSchedule.Frame]
    /// `nil` for ever.
    let plays: Int?
    let painter: any FramePainter
    /// The whole background at rest.
    let scenery: Surface

    init(frames: [FrameSchedule.Frame], plays: Int?, painter: any FramePainter) throws(Diagnostic) {
        self.frames = frames
        self.plays = plays
        self.painter = painter
        scenery = try painter.drawScenery()
    }

    func staysOnShow(frameAt index: Int) -> Bool {
        let isFinal = plays != nil && index == frames.count - 1
        return isFinal || frames[index].delay > Self.longestGlimpse
    }
}
