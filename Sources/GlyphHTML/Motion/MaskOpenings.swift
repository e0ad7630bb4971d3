import GlyphMotion
import GlyphMotionTree
import GlyphScene

/// Says when the masks of a row are open: whenever the letters in them are at rest.
///
/// A mask is cut to the ink of the planned font. A browser may choose another, whose marks reach further.
struct MaskOpenings {
    /// Within this share of its farthest shift, a unit counts as being in its place.
    private static let nearness = 0.01

    private let openings = ClipMap(opening)

    /// A fade that is 1 while the mask is open; `nil` unless the motion is one shift.
    func openness(around motion: Motion) -> Timeline? {
        let transforms = motion.timeline.channels.filter(\.property.isTransform)
        guard transforms.count == 1, let shift = transforms.first, shift.property == .translation else {
            return nil
        }
        return Timeline(delay: motion.timeline.delay, [openings(shift)])
    }

    private static func opening(during shift: Clip) -> Clip {
        let limit = Self.nearness * max(shift.range.lower.length, shift.range.upper.length)
        // A unit passes from one side to the other through its place, so the sides are levels of their own.
        func side(_ distance: Double) -> Int { distance < -limit ? -1 : distance > limit ? 1 : 0 }
        let levels = Levels(of: shift.curve) { [side($0.x), side($0.y)] }
        return Clip(.opacity, levels.presence(of: [0, 0]))
    }
}
