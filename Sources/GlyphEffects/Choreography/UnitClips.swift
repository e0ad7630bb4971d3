import GlyphGraphics
import GlyphMotion
import GlyphPlatform
import GlyphScene
import GlyphSupport

/// What one unit does, as the clips of the unit itself and of its layers.
struct UnitClips {
    struct Layer {
        var clips: [Clip] = []
        /// The opacity in the still heading.
        var opacity = 0.0
        var blur = 0.0
        /// The first colour of a layer that has its own.
        var tint: RGBA?
    }

    private(set) var clips: [Clip] = []
    /// From the bottom up.
    private(set) var layers = [Layer(opacity: 1)]

    /// - Parameter fit: Makes a curve as long as it must be played.
    init(
        _ tracks: [Choreography.Aspect: Track], of choreography: Choreography, size: Double,
        fit: (Curve) -> Curve
    ) throws(Diagnostic) {
        for aspect in Choreography.Aspect.allCases {
            guard let track = tracks[aspect] else { continue }
            var curve = track.curve()
            guard curve.breakpoints.count <= Curve.breakpointLimit else {
                throw Diagnostic(
                    "the \(aspect.rawValue) track turns more often than the limit of \(Curve.breakpointLimit.grouped)",
                    hint: "raise its damping")
            }
            let ending =
                choreography.kind == .cycle
                ? curve.value(at: 0) : aspect == .color ? curve.value(at: .infinity) : Vector(aspect.rest)
            // A whole turn ends where it started, and must not be wound back.
            if aspect != .rotation || abs(remainder(track.finalTarget - ending.x, 360)) > 1e-9
                || abs(track.finalTarget - ending.x) < 1
            {
                curve = Curve(joining: [curve, Curve(ending, for: 0)])
            }
            func clip(_ property: Property, _ value: @escaping @Sendable (Double) -> Vector) -> Clip {
                Clip(property, fit(curve.map { value($0.x) }))
            }
            switch aspect {
            case .x: clips.append(clip(.translation) { Vector($0) })
            case .y: clips.append(clip(.translation) { Vector(0, $0) })
            case .rotation: clips.append(clip(.rotation) { Vector($0) })
            case .skew: clips.append(clip(.skew) { Vector($0.clamped(to: -80...80)) })
            case .scale: clips.append(clip(.scale) { Vector(max($0, 0), max($0, 0)) })
            case .scaleX: clips.append(clip(.scale) { Vector($0, 1) })
            case .scaleY: clips.append(clip(.scale) { Vector(1, $0) })
            case .tilt: clips.append(clip(.scale) { Vector(1, cos($0 * .pi / 180)) })
            case .opacity: clips.append(clip(.opacity) { Vector($0.clamped(to: 0...1)) })
            case .blur:
                let sigma = curve.range.upper.x
                guard sigma > 0 else { continue }
                // The sharp layer comes in late and the blurred one stays long, so that the sum does not dim midway.
                @Sendable func share(_ blur: Double) -> Double { (blur / sigma).clamped(to: 0...1) }
                layers[0].clips = [clip(.opacity) { Vector((1 - share($0)) * (1 - share($0))) }]
                layers.insert(
                    Layer(
                        clips: [clip(.opacity) { Vector(1 - (1 - share($0)) * (1 - share($0))) }], blur: sigma
                    ), at: 0)
            case .glow:
                layers.insert(
                    Layer(clips: [clip(.opacity) { Vector($0.clamped(to: 0...1)) }], blur: size * 0.14), at: 0
                )
            case .color:
                let palette = try Palette(choreography.palette)
                let amount = fit(
                    Curve(joining: [
                        curve.map { Vector(palette.mix(at: $0.x).w) },
                        Curve(
                            choreography.kind == .cycle ? Vector(palette.mix(at: ending.x).w) : .zero, for: 0),
                    ]))
                let color = clip(.color) { palette.mix(at: $0) * Vector(1, 1, 1) }
                let changes = color.range.lower != color.range.upper
                layers.append(
                    Layer(
                        clips: (changes ? [color] : []) + [Clip(.opacity, amount)],
                        tint: RGBA(levels: color.curve.value(at: 0))))
            }
        }
    }

    /// Colours laid over the text. The text's own is no colour at all, so it may be a gradient or `currentColor`.
    private struct Palette {
        private let colors: [RGBA?]

        init(_ paints: [Paint?]) throws(Diagnostic) {
            colors = try paints.map { paint throws(Diagnostic) in
                guard let paint else { return nil }
                guard case .solid(.rgba(let color)) = paint.kind else {
                    throw Diagnostic("a palette takes only fixed, solid colours")
                }
                return color
            }
            guard !colors.isEmpty else { throw Diagnostic("a color track needs a palette") }
        }

        /// The red, green and blue at a place, and how strongly they cover the text.
        func mix(at place: Double) -> Vector {
            let place = place.clamped(to: 0...Double(colors.count - 1))
            let index = min(Int(place), max(colors.count - 2, 0))
            let (from, to, share) = (
                colors[index], colors[min(index + 1, colors.count - 1)], place - Double(index)
            )
            let any = from ?? to ?? colors.lazy.compactMap { $0 }.first ?? RGBA(hex: 0)
            var (start, end) = ((from ?? any).levels, (to ?? any).levels)
            (start.w, end.w) = (from?.alpha ?? 0, to?.alpha ?? 0)
            return start + (end - start) * share
        }
    }
}
