import GlyphGraphics
import GlyphMotion
import GlyphSupport
import GlyphTypeset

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

    /// What a track changes.
    @nonexhaustive
    public enum Aspect: String, NamedChoice {
        /// A move to the right, in px.
        case x
        /// A move down, in px.
        case y
        /// A clockwise turn, in degrees.
        case rotation
        /// A lean, in degrees.
        case skew
        /// A factor on both axes.
        case scale
        /// A factor on the width.
        case scaleX = "scale-x"
        /// A factor on the height.
        case scaleY = "scale-y"
        /// A turn about the horizontal axis, in degrees.
        case tilt
        /// From 0 to 1.
        case opacity
        /// The σ of a Gaussian blur, in px.
        case blur
        /// The strength of a halo, from 0 to 1.
        case glow
        /// A place in ``Choreography/palette``; 1.5 is midway between its second and third colours.
        case color

        /// The largest value that a track may have: 100 for a factor, and the limit of a length for the rest.
        package var limit: Double { rest == 1 ? 100 : Limits.length }

        /// The value in the still heading.
        package var rest: Double { [.scale, .scaleX, .scaleY, .opacity].contains(self) ? 1 : 0 }
    }

    /// What tracks may depend on.
    public struct Place: Hashable, Sendable {
        /// The font size, in px.
        public let fontSize: Double
        /// How far the unit's middle is to the right of its line's, in px.
        public let offset: Double
        /// 1 and -1 in turn.
        public let side: Double
        /// A number from -1 to 1 that depends on the unit and the seed.
        public let random: Double
        /// The unit's place in reading order, from 0. Spaces are not counted.
        public let index: Int
        /// How many units the text has, without its spaces.
        public let count: Int
        /// The size of the unit's box, in px.
        package let width, height: Double

        /// From 0 for the first unit to 1 for the last. A unit that is alone has 0.
        public var progress: Double { Double(index) / Double(max(count - 1, 1)) }

        /// Places at which to try tracks out, before there is a text: one on each side of a line's middle.
        package static let samples = [(side: 1.0, index: 2), (side: -1, index: 1)].map { side, index in
            Place(
                fontSize: referenceFontSize, offset: side, side: side, random: side, index: index, count: 4,
                width: referenceFontSize, height: referenceFontSize)
        }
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

extension Effect {
    /// An effect that plays a choreography.
    public init(_ choreography: Choreography, name: String = "custom") {
        self.init(
            EffectDefinition(
                name: name, summary: "", kind: choreography.kind, unit: choreography.unit, parameters: []
            ) { _ in choreography })
    }
}

extension EffectDefinition {
    /// An effect whose choreography depends on its parameters.
    package init(
        name: String, summary: String, kind: Choreography.Kind, unit: Choreography.Unit,
        parameters: [Parameter],
        choreography: @escaping @Sendable (EffectContext) throws(Diagnostic) -> Choreography
    ) {
        let split: Split =
            switch unit {
            case .word: .word
            case .line: .line
            case .cluster, .block: .auto
            }
        let effectKind: Kind =
            switch kind {
            case .entrance: .entrance
            case .exit: .exit
            case .loop, .cycle: .loop
            }
        self.init(
            name: name, kind: effectKind, summary: summary, parameters: parameters,
            defaultSplit: split
        ) { context throws(Diagnostic) in
            try ChoreographyPlayer(choreography(context), in: context).output()
        }
    }
}
