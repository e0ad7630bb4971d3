import GlyphMotion
import GlyphScene

extension MotionPlan.Row {
    /// Whether some letter is ever half seen. Letters that only come and go at a stroke never are.
    package var fadesLetters: Bool {
        let motions = phases.flatMap(\.units).flatMap { [$0.motion] + $0.layers.map(\.motion) }
        let clips = Set(
            motions.flatMap(\.timeline.channels).filter(\.property.isFade).flatMap(\.cues).map(\.clip))
        return clips.contains { clip in
            let times = clip.curve.breakpoints
            return zip(times, times.dropFirst()).contains { start, end in
                let opacity = clip.curve.value(at: (start + end) / 2).x
                return opacity > 0 && opacity < 1
            }
        }
    }
}
