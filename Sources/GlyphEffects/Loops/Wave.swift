import GlyphGraphics
import GlyphMotion
import GlyphPlatform
import GlyphScene
import GlyphSupport

extension Effect {
    /// Letters ride a travelling sine wave. `speed` is in waves a second; a negative one runs backward.
    public static func wave(speed: Double? = nil, amplitude: Double? = nil, wavelength: Double? = nil)
        -> Effect
    {
        Effect(.wave, numbers: ["speed": speed, "amplitude": amplitude, "wavelength": wavelength])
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

    static func perform(on stage: EffectContext) throws(Diagnostic) -> EffectOutput {
        // Browsers keep time in microseconds, so no faster wave looks any different.
        let frequency = stage[speed].clamped(to: -1e5...1e5)
        let (height, length) = (stage[amplitude], stage[wavelength])
        let (cycles, period) = try stage.cycles(
            of: frequency == 0 ? 1 : 1 / abs(frequency), advice: "raise speed, or give 0")
        let sine = Curve(duration: period / cycles) {
            Vector(0, height * sin(2 * .pi * $0 * cycles / period))
        }
        let oscillation = Oscillation(Clip(.translation, sine), rest: .zero, cycles: cycles, on: stage)
        let nodes = stage.layout.nodes { _, cluster in
            let phase = cluster.box.center.x.truncatingRemainder(dividingBy: length) / length
            // sin 2π(phase − speed · t), with time running forward in the sine's argument.
            let timeline =
                frequency == 0
                ? oscillation.frozen(at: phase)
                : oscillation.timeline(from: frequency > 0 ? 0.5 - phase : phase)
            return Node(cluster, about: cluster.origin, timeline)
        }
        return EffectOutput(nodes: nodes, period: period)
    }
}
