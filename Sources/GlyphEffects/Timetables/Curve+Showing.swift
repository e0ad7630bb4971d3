import GlyphMotion

extension Curve {
    /// An opacity that is 1 within a stretch of time, and 0 outside it. A stretch past the end is never left.
    init(showingFrom start: Double, until end: Double, duration: Double) {
        let steps = [(time: start, value: Vector(1)), (time: end, value: .zero)].filter {
            $0.time <= duration
        }
        self.init(from: .zero, steps: start < end ? steps : [], duration: duration)
    }
}
