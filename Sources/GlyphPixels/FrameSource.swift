import GlyphMotion
import GlyphSupport

/// An animation that can be drawn as pixels. It is all that an encoder knows of what it encodes.
package protocol FrameSource: Sendable {
    /// The pixels of a whole frame.
    var frame: Region { get }
    /// The seconds that one pass shows, which are 0 for a still picture, and how many passes play; `nil` for ever.
    var pass: (duration: Double, plays: Int?) { get }

    /// Whether no pixel differs between two moments.
    func isAlike(at first: Moment, and second: Moment) -> Bool
    /// For each of some moments, whether it must be drawn, as the last one that is drawn cannot stay for it.
    func needsDrawing(_ moments: [Moment]) throws(Diagnostic) -> [Bool]
    /// - Parameter matte: `nil` keeps the alpha.
    func painter(matte: Matte?) throws(Diagnostic) -> any FramePainter
}

/// Draws the frames of a source. Many threads may use one at once.
package protocol FramePainter: Sendable {
    /// A frame with nothing on it but what never changes.
    var backdrop: Surface { get }
    /// Whether there is a photo, and so too many colours to keep exactly.
    var hasPhotos: Bool { get }
    /// Whether a frame can have clear pixels although it has a matte.
    var mayLeaveClear: Bool { get }

    /// The part of a frame that lies in an area.
    func draw(_ moment: Moment, in area: Region) throws(Diagnostic) -> Surface
    /// A whole frame, drawn on the backdrop itself to save a copy. The painter is of no use afterwards.
    mutating func drawLast(_ moment: Moment) throws(Diagnostic) -> Surface
    /// The whole background at rest, with the parts of it that move.
    func drawScenery() throws(Diagnostic) -> Surface
    /// The part of a frame outside which it shows only the backdrop.
    func ink(at moment: Moment) -> Region
    /// The parts of a frame that may differ from the frame of an earlier moment, from the top down. No two share a row.
    func drawChanges(at moment: Moment, since earlier: Moment) throws(Diagnostic) -> [Surface]
}
