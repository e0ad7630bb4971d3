import GlyphMotion
import GlyphMotionTree
import GlyphPlatform
import GlyphScene
import GlyphSupport

extension Effect {
    /// Letters ride a travelling sine wave. `speed` is in waves a second; a negative one runs backward.
    public static func wave(speed: Double? = nil, amplitude: Double? = nil, wavelength: Double? = nil)
        -> Effect
    {
        Effect(.wave, numbers: [Wave.speed: speed, Wave.amplitude: amplitude, Wave.wavelength: wavelength])
    }
}

extension EffectDefinition {
    static let wave = EffectDefinition(
        name: "wave", kind: .loop, summary: "Letters ride a travelling sine wave.",
        parameters: [Wave.speed, Wave.amplitude, Wave.wavelength], perform: Wave.perform)
}

private enum Wave {
    static let speed = Parameter(
        "speed", .number, default: 0.8, help: "Waves a second; negative runs backward, 0 freezes.")
    static let amplitude = Parameter(
        "amplitude", .length, default: 12, help: "Height of a crest above the baseline.")
    static let wavelength = Parameter(
        "wavelength", .positiveLength, default: 170, help: "Distance between crests.")

    /// A letter at x is at `amplitude · sin 2π(x / wavelength − speed · t)`.
    static func perform(in context: EffectContext) throws(Diagnostic) -> EffectOutput {
        // Browsers keep time in microseconds, so no faster wave looks any different.
        let frequency = context[speed].clamped(to: -1e5...1e5)
        let height = context[amplitude]
        let length = context[wavelength]
        let cycling = try context.cycling(
            every: frequency == 0 ? 1 : 1 / abs(frequency), advice: "raise speed, or give 0")
        let sine = Curve(duration: cycling.period / cycling.cyclesPerRound) { time in
            Vector(0, height * sin(2 * .pi * time * cycling.cyclesPerRound / cycling.period))
        }
        let oscillation = Oscillation(Clip(.translation, sine), rest: .zero, cycling: cycling, in: context)
        func timeline(at x: Double) -> Timeline {
            let phase = x.truncatingRemainder(dividingBy: length) / length
            if frequency == 0 { return oscillation.frozen(at: phase) }
            // The clip plays forward in time, and sin 2π(phase − t) is sin 2π(½ − phase + t).
            return oscillation.timeline(from: frequency > 0 ? 0.5 - phase : phase)
        }
        let text = context.text
        let units = text.motions { _, unit in
            text.motion(of: unit, about: unit.origin, Motion(timeline: timeline(at: unit.box.center.x)))
        }
        return EffectOutput(units: units, period: cycling.period)
    }
}
