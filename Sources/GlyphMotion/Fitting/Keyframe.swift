/// A value at a time, and the way from there to the next keyframe. Two keyframes at one time are a jump.
package struct Keyframe: Hashable, Sendable {
    package var time: Double
    package var value: Vector
    /// All four numbers lie in 0…1, as SMIL demands.
    package var easing = Easing.linear
}

extension [Keyframe] {
    /// The value that a browser playing these keyframes shows at `time`.
    package func value(at time: Double) -> Vector {
        let index = partitionPoint { $0.time > time }
        guard index > 0 else { return first?.value ?? .zero }
        let from = self[index - 1]
        guard index < count else { return from.value }
        let to = self[index]
        let progress = from.easing.progress(at: (time - from.time) / (to.time - from.time))
        return from.value + (to.value - from.value) * progress
    }
}
