import GlyphGraphics
import GlyphMotion
import GlyphPixels
import GlyphScene
import GlyphSupport

/// A scene as a source of frames.
package final class SceneFrames: FrameSource {
    /// The most plays that the counter of a GIF or a WebP holds.
    private static let mostPlays = 65_535.0

    package let frame: Region
    let scene: Scene
    /// The most pixels in a layer, which a wide blur makes larger than the frame.
    let layerPixelLimit: Int
    let cancellation: Cancellation
    /// Pixels for each px.
    private let scale: Double

    package init(_ scene: Scene, frame: Region, scale: Double, pixelLimit: Int, cancellation: Cancellation) {
        self.scene = scene
        self.frame = frame
        self.scale = scale
        self.cancellation = cancellation
        layerPixelLimit = 2 * pixelLimit
    }

    private var movingParts: [MovingPart] {
        MovingPart.all(in: scene.root, magnification: scale * scene.zoom)
    }

    package var pass: (duration: Double, plays: Int?) {
        let rounds = scene.playback.repeats.count
        guard scene.isAnimated, scene.duration > 0 else { return (0, 1) }
        if scene.leadIn > 0 {
            // Of endless rounds, one is shown.
            let duration = rounds.isFinite ? scene.duration : scene.leadIn + scene.period
            return (duration, scene.startsOver || scene.duration.isInfinite ? nil : 1)
        }
        guard areRoundsAlike else { return (scene.period * rounds, 1) }
        guard rounds.isFinite else { return (scene.period, nil) }
        // Past what the counter holds, each play has several rounds. The last play is filled up.
        let roundsInPass = (rounds / Self.mostPlays).rounded(.up)
        return (scene.period * roundsInPass, Int((rounds / roundsInPass).rounded(.up)))
    }

    package func isAlike(at first: Moment, and second: Moment) -> Bool {
        let parts = movingParts
        return ScenePoses(parts, at: first).equals(ScenePoses(parts, at: second))
    }

    /// A slow motion needs fewer frames, and a rest is shown exactly.
    package func needsDrawing(_ moments: [Moment]) throws(Diagnostic) -> [Bool] {
        let parts = movingParts
        func poses(at index: Int) -> ScenePoses {
            ScenePoses(parts, at: moments[min(index, moments.count - 1)])
        }
        var needs = [true]
        var shown = poses(at: 0)
        var next = poses(at: 1)
        for index in moments.indices.dropFirst() {
            try cancellation.check()
            let current = exchange(&next, with: poses(at: index + 1))
            let isAtRest = current.equals(next)
            let mayStay = isAtRest ? shown.equals(current) : shown.looksLike(current)
            needs.append(!mayStay)
            if !mayStay { shown = current }
        }
        return needs
    }

    package func painter(matte: Matte?) throws(Diagnostic) -> any FramePainter {
        try ScenePainter(self, matte: matte)
    }

    /// Rounds that are alike are stored once. Those of a wave that eases in, or of a change that stops short, are not.
    private var areRoundsAlike: Bool {
        let rounds = scene.playback.repeats.count
        guard rounds.isFinite else { return true }
        let parts = movingParts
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
