import GlyphGraphics
import GlyphMotion
import GlyphMotionTree
import GlyphScene
import GlyphSupport

/// An effect of your own: keyframe tracks that each unit of the text plays in turn. Effect files are read into this.
///
/// ```swift
/// let sink = Choreography(.entrance, stagger: 0.05) { unit in
///     [.y: Track(from: -unit.fontSize) { Sprung(to: 0, in: 0.9, .bouncy) }]
/// }
/// ```
public struct Choreography: Sendable {
    /// How the tracks are played.
    @nonexhaustive
    public enum Kind: String, NamedChoice {
        /// Once by default. A unit has its tracks' first values until it starts.
        case entrance
        /// Again and again, with a pause after the last unit.
        case loop
        /// Again and again with no pause, each unit at a phase of its own. Tracks end as they start.
        case cycle
        /// Once, to take the text away. A unit keeps its tracks' last values.
        case exit
    }

    /// What moves as one.
    @nonexhaustive
    public enum Unit: String, NamedChoice {
        /// A character as a reader sees it, or letters that join.
        case cluster
        /// A word.
        case word
        /// A line.
        case line
        /// The whole text.
        case block
    }

    /// In what order units start.
    @nonexhaustive
    public enum Order: String, NamedChoice {
        /// In reading order.
        case forward
        /// Against it.
        case backward
        /// From the middle of each line outward.
        case center
        /// Shuffled by the seed.
        case random
    }

    /// The point of a unit's box about which it turns and scales.
    @nonexhaustive
    public enum Anchor: String, NamedChoice {
        /// The middle of the box.
        case center
        /// The middle of the baseline.
        case baseline
        /// The middle of the top edge.
        case top
        /// The middle of the bottom edge.
        case bottom
        /// The left end of the baseline.
        case left
        /// The right end of the baseline.
        case right
    }

    /// How the tracks are played.
    public var kind: Kind
    /// What moves as one.
    public var unit: Unit
    /// In what order units start.
    public var order: Order
    /// The point about which a unit turns and scales.
    public var anchor: Anchor
    /// The seconds from one unit's start to the next's.
    public var stagger: Double
    /// The seconds of rest after the last unit has finished.
    public var pause: Double
    /// What shuffles a random order.
    public var seed = 1
    /// The solid colours of a `color` track. `nil` is the text's own.
    public var palette: [Paint?] = []
    /// The tracks of the unit at a place. When one ends, its aspect goes back to rest, except in an exit.
    public var tracks: @Sendable (Place) -> [Aspect: Track]
    /// Tracks along the axes of a variable font, by tag, such as `"wght"`. They are in the axes' own values.
    public var axisTracks: @Sendable (Place) -> [String: Track] = { _ in [:] }
    /// What a unit shows only within.
    public var mask = Mask.none
    /// The way of a `wipe` or a `shine` track.
    public var direction = Direction.forward
    /// The width of the soft edge of a wipe, in px.
    public var feather = 0.0
    /// The characters of a `scramble` track. With `nil`, each character gets others of its own kind.
    public var alphabet: String?
    /// The colour of a `shine` track. If it is set, a `glow` track is a full halo, and not only a blurred copy.
    public var light: Light?
    /// How many blurred copies a `blur` track fades through, from 1 to 4. More look truer, and make a larger file.
    public var blurCopies = 1

    package static let blurCopiesRange = Quantity(.none, 1...4)

    /// A choreography whose units play the tracks that `tracks` gives them.
    public init(
        _ kind: Kind, unit: Unit = .cluster, order: Order = .forward, anchor: Anchor = .center,
        stagger: Double = 0.05, pause: Double = 1.2,
        tracks: @escaping @Sendable (Place) -> [Aspect: Track]
    ) {
        self.kind = kind
        self.unit = unit
        self.order = order
        self.anchor = anchor
        self.stagger = stagger
        self.pause = pause
        self.tracks = tracks
    }
}
