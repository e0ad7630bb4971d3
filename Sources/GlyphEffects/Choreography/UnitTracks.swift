import GlyphGraphics
import GlyphMotion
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
    /// How far the edge of a wipe travels, and a band of light, in px; 0 with no such track.
    var wipeLength = 0.0
    var shineLength = 0.0

    /// A track along an axis that the unit's fonts lack is left out.
    init(of choreography: Choreography, at place: Choreography.Place) throws(Diagnostic) {
        byAspect = choreography.tracks(place)
        for aspect in Choreography.Aspect.allCases {
            try Self.check(byAspect[aspect], named: aspect.rawValue, limit: aspect.limit)
        }
        for (tag, track) in choreography.axisTracks(place).sorted(by: { $0.key < $1.key }) {
            guard let axis = place.axis(tag) else { continue }
            try Self.check(track, named: tag, limit: Limits.length)
            alongAxes.append(AxisTrack(axis: axis, track: track))
        }
    }

    /// That of the longest track, in seconds.
    var duration: Double { (byAspect.values + alongAxes.map(\.track)).map(\.duration).max() ?? 0 }

    private static func check(_ track: Track?, named name: String, limit: Double) throws(Diagnostic) {
        guard track?.isSound(valueLimit: limit) == false else { return }
        throw Diagnostic(
            "the \(name) track has a value, a time or a spring that is out of range",
            hint: "check its numbers and the parameters")
    }
}
