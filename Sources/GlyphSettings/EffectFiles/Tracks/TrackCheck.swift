import GlyphEffects
import GlyphMotion
import GlyphPlatform
import GlyphSupport

/// Tries the tracks of an effect file out with the default parameters. Each must stay in range, and must start
/// and end where its kind of effect needs it to.
struct TrackCheck {
    /// How a track starts and ends.
    private struct Ends {
        let startsAtRest: Bool
        let endsAtRest: Bool
        let endsAsItStarts: Bool
        /// The value in the still heading, as a file spells it.
        let rest: String
    }

    private static let tolerance = 1e-9
    private static let fullCircle = 360.0

    let kind: Choreography.Kind
    let parameters: [Parameter]

    func check(_ plans: [TrackPlan]) throws(DiagnosticList) {
        var problems = DiagnosticList()
        for plan in plans {
            problems.attempt(at: plan.location) {
                for place in Choreography.Place.samples { try check(plan, at: place) }
            }
        }
        try problems.check()
    }

    private func check(_ plan: TrackPlan, at place: Choreography.Place) throws(Diagnostic) {
        let aspect = plan.aspect
        let track = plan.track(at: place) { name in
            Formula.Variable(
                value: defaultValue(of: name) ?? PlaceVariable(rawValue: name)?.value(at: place).value ?? 0)
        }
        guard track.isSound(valueLimit: aspect.limit) else {
            throw Diagnostic(
                "the \(aspect.rawValue) track has a value, a time or a spring that is out of range",
                hint: "values are within ±\(Int(aspect.limit).grouped), times are 0 or more, "
                    + "and a spring needs damping")
        }
        let ends = aspect == .color ? Self.ends(of: plan.palette) : Self.ends(of: track, for: aspect)
        try check(ends, trackName: aspect.rawValue)
    }

    private func check(_ ends: Ends, trackName: String) throws(Diagnostic) {
        if kind == .cycle, !ends.endsAsItStarts {
            throw Diagnostic(
                "in a cycle, the \(trackName) track must end as it starts",
                hint: "add a segment back to its first value")
        }
        if kind != .cycle, kind != .exit, !ends.endsAtRest {
            throw Diagnostic(
                "the \(trackName) track must end at \(ends.rest), on the finished heading",
                hint: "add a segment with 'to: \(ends.rest)'")
        }
        if kind == .exit, !ends.startsAtRest {
            throw Diagnostic(
                "in an exit, the \(trackName) track must start at \(ends.rest), on the finished heading",
                hint: "start it there, or make the kind entrance")
        }
        if kind == .loop, !ends.startsAtRest {
            throw Diagnostic(
                "in a loop, the \(trackName) track must start at \(ends.rest)",
                hint: "start it there, or make the kind cycle or entrance")
        }
    }

    private func defaultValue(of name: String) -> Double? {
        let parameter = parameters.first { $0.name == name }
        guard case .number(_, let defaultValue) = parameter?.kind else { return nil }
        return defaultValue
    }

    private static func ends(of palette: [TrackPlan.PaletteEntry]) -> Ends {
        Ends(
            startsAtRest: palette.first == .base, endsAtRest: palette.last == .base,
            endsAsItStarts: palette.first == palette.last, rest: TrackPlan.PaletteEntry.baseName)
    }

    private static func ends(of track: Track, for aspect: Choreography.Aspect) -> Ends {
        let isAngle = aspect == .rotation || aspect == .tilt
        func lookTheSame(_ value: Double, _ other: Double) -> Bool {
            let difference = isAngle ? remainder(value - other, fullCircle) : value - other
            return abs(difference) < tolerance
        }
        // A track may jump at time 0, so its first value is read before that.
        let first = track.value(at: -1)
        let last = track.finalTarget
        return Ends(
            startsAtRest: lookTheSame(first, aspect.rest), endsAtRest: lookTheSame(last, aspect.rest),
            endsAsItStarts: lookTheSame(first, last), rest: aspect.rest.decimal())
    }
}
