import GlyphGraphics
import GlyphMotion
import GlyphMotionTree
import GlyphPlatform
import GlyphScene
import GlyphSupport

/// The tracks of one unit, turned into clips of the properties that a scene can animate.
///
/// Blur and glow are not such properties, so each becomes a copy of the unit that fades.
struct UnitClips {
    /// The clips that one thing plays: the unit, a copy of it, an edge or a stand-in.
    struct Player {
        var clips: [Clip] = []
        var stillOpacity = 1.0

        func rest(of property: Property) -> Vector {
            property == .opacity ? Vector(stillOpacity) : property.traits.restValue
        }

        var opensAtRest: Bool { clips.allSatisfy { $0.curve.value(at: 0) == rest(of: $0.property) } }
    }

    struct Copy {
        var look = Layer.Look.plain
        var player = Player()
    }

    /// An ``Alteration`` that has no place and no time yet.
    struct Altering {
        enum Kind {
            case wipe, shine, scramble
            case axis(String)
        }

        let kind: Kind
        let players: [Player]
    }

    /// The whole unit.
    private(set) var own = Player()
    /// The copies beneath the plain one, from the bottom up.
    private(set) var beneath: [Copy] = []
    private(set) var plain = Copy()
    private(set) var alterations: [Altering] = []

    // The σ of a glow and of a halo, in em.
    private static let glowRadius = 0.14
    private static let haloRadius = 0.17
    /// In degrees. At 90 a unit would be endlessly wide.
    private static let steepestSkew = 80.0

    /// From the bottom up; none if the unit is drawn just once.
    var layers: [Copy] { beneath.isEmpty ? [] : beneath + [plain] }

    /// Whether the unit cannot be seen as its clips start.
    var opensHidden: Bool {
        own.clips.contains { clip in
            let value = clip.curve.value(at: 0)
            return clip.property == .opacity && value.x == 0
                || clip.property == .scale && value.x * value.y == 0
        }
    }

    /// Whether the unit never moves, and looks as in the still heading when its clips start.
    var onlyFadesFromRest: Bool {
        let players = [own] + layers.map(\.player) + alterations.flatMap(\.players)
        return !own.clips.contains(where: \.property.isTransform) && players.allSatisfy(\.opensAtRest)
    }

    /// - Parameter padding: Makes a curve as long as it must be played.
    init(_ tracks: UnitTracks, of choreography: Choreography, fontSize: Double, padding: (Curve) -> Curve)
        throws(Diagnostic)
    {
        for aspect in Choreography.Aspect.allCases {
            guard let track = tracks.byAspect[aspect] else { continue }
            let curve = try track.closedCurve(of: aspect, kind: choreography.kind)
            func clip(_ property: Property, _ value: @escaping @Sendable (Double) -> Vector) -> Clip {
                Clip(property, padding(curve.map { value($0.x) }))
            }
            switch aspect {
            case .x: own.clips.append(clip(.translation) { Vector($0) })
            case .y: own.clips.append(clip(.translation) { Vector(0, $0) })
            case .rotation: own.clips.append(clip(.rotation) { Vector($0) })
            case .skew:
                own.clips.append(
                    clip(.skew) { Vector($0.clamped(to: -Self.steepestSkew...Self.steepestSkew)) })
            case .scale: own.clips.append(clip(.scale) { Vector(max($0, 0), max($0, 0)) })
            case .scaleX: own.clips.append(clip(.scale) { Vector($0, 1) })
            case .scaleY: own.clips.append(clip(.scale) { Vector(1, $0) })
            case .tilt: own.clips.append(clip(.scale) { Vector(1, cos($0 * .pi / 180)) })
            case .opacity: own.clips.append(clip(.opacity) { Vector($0.clamped(to: 0...1)) })
            case .blur:
                let blend = BlurBlend(largest: curve.range.upper.x, copyCount: choreography.blurCopies)
                guard blend.sigmas[0] > 0 else { continue }
                plain.player.clips = [clip(.opacity) { Vector(blend.sharpOpacity(atBlur: $0)) }]
                for copy in blend.sigmas.indices.reversed() {
                    let fade = clip(.opacity) { Vector(blend.opacity(ofCopy: copy, atBlur: $0)) }
                    addBeneath(.blurred(sigma: blend.sigmas[copy]), fade: fade)
                }
            case .glow:
                let halo = try choreography.light.map { light throws(Diagnostic) in
                    Layer.Look.halo(sigma: fontSize * Self.haloRadius, try light.fixedColor())
                }
                let fade = clip(.opacity) { Vector($0.clamped(to: 0...1)) }
                addBeneath(halo ?? .blurred(sigma: fontSize * Self.glowRadius), fade: fade)
            case .color:
                own.clips.append(Clip(.color, padding(try choreography.tints(along: curve))))
            case .wipe:
                let edge = clip(.number) { Vector($0.clamped(to: 0...1) - 1) }
                alterations.append(Altering(kind: .wipe, players: [Player(clips: [edge])]))
            case .shine:
                let band = clip(.number) { Vector($0.clamped(to: 0...1)) }
                alterations.append(Altering(kind: .shine, players: [Player(clips: [band])]))
            case .scramble:
                alterations.append(Self.scrambling(along: curve, padding: padding))
            }
        }
        for axisTrack in tracks.alongAxes {
            let axis = axisTrack.axis
            let curve = try axisTrack.track.closedCurve(
                named: axis.tag, rest: axis.value, kind: choreography.kind)
            let shift = Clip(
                .variation, padding(curve.map { Vector($0.x.clamped(to: axis.range) - axis.value) }))
            alterations.append(Altering(kind: .axis(axis.tag), players: [Player(clips: [shift])]))
        }
    }

    private mutating func addBeneath(_ look: Layer.Look, fade: Clip) {
        beneath.insert(Copy(look: look, player: Player(clips: [fade], stillOpacity: 0)), at: 0)
    }

    /// Each whole number that the curve falls through is another stand-in, and 0 is the right glyph.
    private static func scrambling(along curve: Curve, padding: (Curve) -> Curve) -> Altering {
        let limit = Choreography.Aspect.scramble.limit
        let levels = Levels(of: curve) { Int(($0.x - 1e-6).clamped(to: 0...limit).rounded(.up)) }
        let players = ([0] + levels.all).uniqued { $0 }.map { level in
            Player(
                clips: [Clip(.opacity, padding(levels.presence(of: level)))], stillOpacity: level == 0 ? 1 : 0
            )
        }
        return Altering(kind: .scramble, players: players)
    }
}

/// A blur that changes, as a cross-fade through some copies of fixed blurs to the sharp one.
struct BlurBlend {
    /// One for each copy, in falling order.
    let sigmas: [Double]

    /// How many times as blurred each copy is as the next.
    private static let ratio = 2.3

    init(largest: Double, copyCount: Int) {
        sigmas = (0..<copyCount).map { largest / pow(Self.ratio, Double($0)) }
    }

    /// With only one blurred copy it comes in late, so that the two together do not dim midway.
    func sharpOpacity(atBlur blur: Double) -> Double {
        let share = 1 - (blur / sigmas[sigmas.count - 1]).clamped(to: 0...1)
        return sigmas.count == 1 ? share * share : Self.lifted(share)
    }

    func opacity(ofCopy index: Int, atBlur blur: Double) -> Double {
        guard sigmas.count > 1 else { return 1 - sharpOpacity(atBlur: blur) }
        let own = sigmas[index]
        if blur > own, index == 0 { return 1 }
        let sharper = index + 1 < sigmas.count ? sigmas[index + 1] : 0
        let neighbour = blur > own ? sigmas[index - 1] : sharper
        return Self.lifted(((blur - neighbour) / (own - neighbour)).clamped(to: 0...1))
    }

    /// Two copies at half opacity would cover only three quarters, and the letter would dim between them.
    private static func lifted(_ share: Double) -> Double { share * (2 - share) }
}
