import GlyphGraphics
import GlyphMotion
import GlyphPlatform
import GlyphScene
import GlyphSupport

/// The tracks of one unit, turned into clips of the properties that a scene can animate.
///
/// Blur and glow are not such properties, so each becomes a copy of the unit that fades.
struct UnitClips {
    struct LayerClips {
        var look = Layer.Look.plain
        var clips: [Clip] = []
        var stillOpacity = 0.0
    }

    /// The clips of the whole unit.
    private(set) var own: [Clip] = []
    /// The copies beneath the plain one, from the bottom up.
    private var beneath: [LayerClips] = []
    private var plain = LayerClips(stillOpacity: 1)

    /// The σ of a glow, in em.
    private static let glowRadius = 0.14
    /// In degrees. At 90 a unit would be endlessly wide.
    private static let steepestSkew = 80.0
    /// In seconds.
    private static let shortestRest = 0.001

    /// From the bottom up; none if the unit is drawn just once.
    var layers: [LayerClips] { beneath.isEmpty ? [] : beneath + [plain] }

    /// Whether the unit cannot be seen as its clips start.
    var opensHidden: Bool {
        own.contains { clip in
            let value = clip.curve.value(at: 0)
            return clip.property == .opacity && value.x == 0
                || clip.property == .scale && value.x * value.y == 0
        }
    }

    /// Whether the unit never moves, and looks as in the still heading when its clips start.
    var onlyFadesFromRest: Bool {
        let ownOpenAtRest = own.allSatisfy { clip in
            !clip.property.isTransform && clip.curve.value(at: 0) == clip.property.traits.restValue
        }
        return ownOpenAtRest
            && layers.allSatisfy { layer in
                layer.clips.allSatisfy { $0.curve.value(at: 0).x == layer.stillOpacity }
            }
    }

    /// - Parameter padding: Makes a curve as long as it must be played.
    init(
        _ tracks: [Choreography.Aspect: Track], of choreography: Choreography, fontSize: Double,
        padding: (Curve) -> Curve
    ) throws(Diagnostic) {
        for aspect in Choreography.Aspect.allCases {
            guard let track = tracks[aspect] else { continue }
            let curve = try Self.closedCurve(of: track, aspect, kind: choreography.kind)
            func clip(_ property: Property, _ value: @escaping @Sendable (Double) -> Vector) -> Clip {
                Clip(property, padding(curve.map { value($0.x) }))
            }
            switch aspect {
            case .x: own.append(clip(.translation) { Vector($0) })
            case .y: own.append(clip(.translation) { Vector(0, $0) })
            case .rotation: own.append(clip(.rotation) { Vector($0) })
            case .skew:
                own.append(clip(.skew) { Vector($0.clamped(to: -Self.steepestSkew...Self.steepestSkew)) })
            case .scale: own.append(clip(.scale) { Vector(max($0, 0), max($0, 0)) })
            case .scaleX: own.append(clip(.scale) { Vector($0, 1) })
            case .scaleY: own.append(clip(.scale) { Vector(1, $0) })
            case .tilt: own.append(clip(.scale) { Vector(1, cos($0 * .pi / 180)) })
            case .opacity: own.append(clip(.opacity) { Vector($0.clamped(to: 0...1)) })
            case .blur:
                let sigma = curve.range.upper.x
                guard sigma > 0 else { continue }
                plain.clips = [clip(.opacity) { Vector(Self.sharpness(atBlur: $0, of: sigma)) }]
                let fade = clip(.opacity) { Vector(1 - Self.sharpness(atBlur: $0, of: sigma)) }
                beneath.insert(LayerClips(look: .blurred(sigma: sigma), clips: [fade]), at: 0)
            case .glow:
                let fade = clip(.opacity) { Vector($0.clamped(to: 0...1)) }
                beneath.insert(
                    LayerClips(look: .blurred(sigma: fontSize * Self.glowRadius), clips: [fade]), at: 0)
            case .color:
                own.append(Clip(.color, padding(try Self.tints(along: curve, of: choreography))))
            }
        }
    }

    /// The opacity of the sharp copy. It comes in late, so that the two copies together do not dim midway.
    private static func sharpness(atBlur blur: Double, of largestBlur: Double) -> Double {
        let share = 1 - (blur / largestBlur).clamped(to: 0...1)
        return share * share
    }

    /// The track's curve, with a last jump to where it must end: at rest, or in a cycle at its start.
    /// An exit ends where its track does.
    private static func closedCurve(of track: Track, _ aspect: Choreography.Aspect, kind: Choreography.Kind)
        throws(Diagnostic)
        -> Curve
    {
        let curve = track.curve()
        guard curve.breakpoints.count <= Curve.breakpointLimit else {
            throw Diagnostic(
                "the \(aspect.rawValue) track turns more often than the limit of \(Curve.breakpointLimit.grouped)",
                hint: "raise its damping")
        }
        if kind == .exit {
            // Until its turn comes a unit is at rest, wherever its track starts.
            let opening = aspect == .color ? curve.value(at: 0) : Vector(aspect.rest)
            return Curve(joining: [Curve(opening, for: shortestRest), curve])
        }
        // A place in the palette has no rest. The tint goes out instead.
        let rest = aspect == .color ? curve.value(at: .infinity) : Vector(aspect.rest)
        let ending = kind == .cycle ? curve.value(at: 0) : rest
        // A rotation by whole circles ends where it started, and must not be wound back.
        let gap = track.finalTarget - ending.x
        if aspect == .rotation, abs(gap) >= 1, abs(remainder(gap, 360)) <= 1e-9 { return curve }
        return Curve(joining: [curve, Curve(ending, for: 0)])
    }

    /// - Parameter places: A curve of places in the palette.
    private static func tints(along places: Curve, of choreography: Choreography) throws(Diagnostic) -> Curve
    {
        let palette = try TrackPalette(choreography.palette)
        let tints = places.map { palette.levels(at: $0.x) }
        return switch choreography.kind {
        case .entrance, .loop: Curve(joining: [tints, Curve(.zero, for: 0)])
        case .cycle: tints
        case .exit: Curve(joining: [Curve(.zero, for: shortestRest), tints])
        }
    }
}
