import GlyphGraphics
import GlyphMotion
import GlyphScene
import GlyphSupport

/// All that decides the clips of one unit. Units for which it is equal share them.
struct UnitTracks: Hashable {
    struct AxisTrack: Hashable {
        let axis: FontAxis
        let track: Track
    }

    let byAspect: [Choreography.Aspect: Track]
    /// In the order of their tags.
    private(set) var alongAxes: [AxisTrack] = []

    /// A track along an axis that the unit's fonts lack is left out.
    init(of choreography: Choreography, at place: Choreography.Place) throws(Diagnostic) {
        byAspect = choreography.tracks(place)
        for aspect in Choreography.Aspect.allCases {
            try Self.check(byAspect[aspect], named: aspect.rawValue, limit: aspect.limit, at: place)
        }
        for (tag, track) in choreography.axisTracks(place).sorted(by: { $0.key < $1.key }) {
            guard let axis = place.axis(tag) else { continue }
            try Self.check(track, named: tag, limit: Limits.length, at: place)
            alongAxes.append(AxisTrack(axis: axis, track: track))
        }
    }

    /// The length of the longest track, in seconds.
    var duration: Double { (byAspect.values + alongAxes.map(\.track)).map(\.duration).max() ?? 0 }

    private static func check(
        _ track: Track?, named name: String, limit: Double, at place: Choreography.Place
    ) throws(Diagnostic) {
        guard let track, !track.isSound(valueLimit: limit) else { return }
        let fault =
            if track.hasUndefinedNumber {
                "it divides by zero, or has a value that is no number"
            } else if track.hasNegativeTime {
                "a time is below zero"
            } else {
                "a value or a spring is too large"
            }
        throw Diagnostic(
            "the \(name) track is out of range at index \(place.index) of \(place.count.counted("unit")): \(fault)",
            hint: "check its formulas and the parameters; max() can keep a number above zero")
    }
}

/// The colours of a `color` track.
///
/// The text's own paint is no tint at all, so it may be a gradient or `currentColor`.
struct TrackPalette {
    private let tints: [Tint]

    /// - Parameter paints: `nil` is the text's own.
    init(_ paints: [Paint?]) throws(Diagnostic) {
        tints = try paints.map { paint throws(Diagnostic) in
            guard case .solid(.rgba(let color)) = (paint ?? .clear).kind else {
                throw Diagnostic("a palette takes only fixed, solid colours")
            }
            return Tint(color)
        }
        guard !tints.isEmpty else { throw Diagnostic("a color track needs a palette") }
    }

    /// The levels of the tint at a place. 1.5 is midway between the second colour and the third.
    func levels(at place: Double) -> Vector {
        let place = place.clamped(to: 0...Double(tints.count - 1))
        let index = min(Int(place), max(tints.count - 2, 0))
        let from = tints[index].levels
        let to = tints[min(index + 1, tints.count - 1)].levels
        return from + (to - from) * (place - Double(index))
    }
}
