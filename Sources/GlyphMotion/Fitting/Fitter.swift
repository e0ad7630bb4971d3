import GlyphPlatform
import GlyphSupport

/// Turns an exact curve into few monotone Bézier segments, which CSS and SMIL can both play.
///
/// SMIL has no overshooting easing, so segments end at the curve's turning points and breakpoints. Each one
/// runs past as many of those as it can; where it cannot reach even the next, it runs as far as it fits.
/// Values, easings and times are rounded before they are judged, so the tolerance holds for the digits written.
package struct Fitter {
    private let curve: Curve
    private let tolerance: Double
    private let weights: Vector
    private let stops: [Double]
    /// Powers of ten: each component is rounded to a multiple of its reciprocal.
    private let resolution: Vector

    /// - Parameters:
    ///   - tolerance: The largest error allowed, in pixels.
    ///   - weights: How many pixels a change of 1 in each component moves the picture.
    package init(_ curve: Curve, tolerance: Double, weights: Vector = Vector(1, 1, 1, 1)) {
        self.curve = curve
        self.tolerance = tolerance * 0.94  // The rest covers the error between samples.
        self.weights = weights
        stops = (curve.breakpoints + curve.turningPoints).sorted()
        resolution = weights.merged(with: weights) { weight, _ in
            pow(10, min(max(log10(weight * 2 / tolerance).rounded(.up), 0), 9))
        }
    }

    package var keyframes: [Keyframe] {
        var frames = [Keyframe(time: 0, value: rounded(curve.value(after: 0)))]
        var first = 0
        for last in stops.indices.dropFirst() where isBreak(at: last) {
            appendSegments(from: first, to: last, to: &frames)
            if jumps(at: stops[last]) {
                frames.append(Keyframe(time: stops[last], value: rounded(curve.value(after: stops[last]))))
            }
            first = last
        }
        return withShortTimes(frames)
    }

    /// Rounds the times, as fractions of the duration, to the fewest digits that keep the fit.
    private func withShortTimes(_ frames: [Keyframe]) -> [Keyframe] {
        for places in 2...9 {
            let scale = pow(10, Double(places))
            var short = frames
            for index in short.indices {
                short[index].time =
                    (frames[index].time / curve.duration * scale).rounded() / scale * curve.duration
            }
            if frames.indices.dropFirst().allSatisfy({ keepsFit(short, for: frames, before: $0) }) {
                return short
            }
        }
        return frames
    }

    private func keepsFit(_ short: [Keyframe], for exact: [Keyframe], before index: Int) -> Bool {
        let (start, end) = (exact[index - 1].time, exact[index].time)
        // No place is wrong but for the moment by which a jump has moved, and that must stay far below a frame.
        guard end > start else { return abs(short[index].time - end) < 1e-4 }
        guard short[index].time > short[index - 1].time else { return false }
        let (from, to) = (max(start, short[index - 1].time), min(end, short[index].time))
        func error(at time: Double, _ exact: Vector) -> Double {
            ((short.value(at: time) - exact) * weights).length
        }
        // The ends are tried first, as they cost least and are where most roundings fail.
        guard [start, end].allSatisfy({ jumps(at: $0) || error(at: $0, curve.value(at: $0)) <= tolerance })
        else {
            return false
        }
        let easing = short[index - 1].easing
        let holdsAlongEasing = (1..<24).allSatisfy { step in
            let time = from + (to - from) * Easing.coordinate(easing.x1, easing.x2, at: Double(step) / 24)
            return error(at: time, curve.value(at: time)) <= tolerance * 1.02
        }
        return holdsAlongEasing
            && samples(from: from, to: to).dropFirst().dropLast().allSatisfy { sample in
                error(at: sample.time, sample.value) <= tolerance * 1.02
            }
    }

    /// The curve at times that crowd toward each stop, where an easing can bend most sharply.
    private func samples(from start: Double, to end: Double) -> [(time: Double, value: Vector)] {
        guard end > start else { return [] }
        let inner = stops[stops.partitionPoint { $0 > start }..<stops.partitionPoint { $0 >= end }]
        let bounds = [start] + inner + [end]
        let count = max(16, 40 / (bounds.count - 1))
        var samples: [(time: Double, value: Vector)] = []
        samples.reserveCapacity(count * bounds.count)
        for (from, to) in zip(bounds, bounds.dropFirst()) {
            for step in 0..<count {
                let u = Double(step) / Double(count)
                let time = from + (to - from) * (0.3 * u + 0.7 * u * u * (3 - 2 * u))
                samples.append((time, curve.value(after: time)))
            }
            samples.append((to, curve.value(before: to)))
        }
        return samples
    }

    /// Whether a keyframe must stand at this stop: at the end, at a jump, and where a rest starts or ends,
    /// so that hidden text is wholly hidden and resting text does not creep.
    private func isBreak(at index: Int) -> Bool {
        index == stops.count - 1 || jumps(at: stops[index]) || rests(after: index - 1) != rests(after: index)
    }

    private func jumps(at time: Double) -> Bool {
        ((curve.value(after: time) - curve.value(before: time)) * weights).length > tolerance / 2
    }

    private func rests(after index: Int) -> Bool {
        let (start, end) = (stops[index], stops[index + 1])
        let value = curve.value(after: start)
        return curve.value(before: end) == value && curve.value(at: start * 0.6 + end * 0.4) == value
    }

    private func appendSegments(from first: Int, to last: Int, to frames: inout [Keyframe]) {
        var next = first + 1
        while next <= last {
            let start = frames[frames.count - 1]
            let known = frames.suffix(4).map(\.easing)
            var end = stops[next]
            var easing = fit(from: start, to: end, preferring: known)
            if easing == nil {
                (end, easing) = longestFit(from: start, before: end, preferring: known)
            } else {
                // Gallop over the stops; one miss is forgiven, as a later stop may fit where a nearer does not.
                var (stride, misses) = (1, 0)
                while next < last, misses < 2 {
                    let candidate = min(next + stride + misses, last)
                    if let longer = fit(from: start, to: stops[candidate], preferring: known) {
                        (next, end, easing, stride, misses) = (
                            candidate, stops[candidate], longer, stride * 2, 0
                        )
                    } else if stride > 1 {
                        stride = 1
                    } else {
                        misses += candidate == last ? 2 : 1
                    }
                }
                next += 1
            }
            frames[frames.count - 1].easing = easing ?? .linear
            frames.append(Keyframe(time: end, value: arrival(at: end)))
        }
    }

    private func longestFit(from start: Keyframe, before limit: Double, preferring known: [Easing])
        -> (Double, Easing?)
    {
        var (low, high) = (start.time, limit)
        var best: Easing?
        for step in 0..<30 where step < 5 || best == nil {
            let middle = (low + high) / 2
            if let easing = fit(from: start, to: middle, preferring: known) {
                (low, best) = (middle, easing)
            } else {
                high = middle
            }
        }
        // A curve that cannot be followed at all is not finite; step over it.
        return best == nil ? (limit, nil) : (low, best)
    }

    private func fit(from start: Keyframe, to end: Double, preferring known: [Easing]) -> Easing? {
        guard end > start.time else { return .linear }
        let chord = (arrival(at: end) - start.value) * weights
        let length = chord.length
        let direction = length > 0 ? chord * (1 / length) : .zero
        var targets: [EasingFit.Sample] = []
        let samples = samples(from: start.time, to: end)
        targets.reserveCapacity(samples.count)
        for (time, value) in samples {
            let offset = (value - start.value) * weights
            let along = offset.dot(direction)
            let aside = (offset - direction * along).length
            guard aside <= tolerance, along >= -tolerance, along <= length + tolerance else { return nil }
            targets.append(
                EasingFit.Sample(
                    fraction: (time - start.time) / (end - start.time), distance: along,
                    allowance: (tolerance * tolerance - aside * aside).squareRoot()))
        }
        let fit = EasingFit(samples: targets, length: length)
        // An easing can bend sharply between two samples, so it is also tried at even steps along its own length.
        func holdsBetweenSamples(_ easing: Easing) -> Bool {
            (1..<24).allSatisfy { step in
                let s = Double(step) / 24
                let time = start.time + (end - start.time) * Easing.coordinate(easing.x1, easing.x2, at: s)
                let place = chord * Easing.coordinate(easing.y1, easing.y2, at: s)
                return ((curve.value(at: time) - start.value) * weights - place).length <= tolerance * 1.02
            }
        }
        let easing = ([.linear] + known).first(where: fit.accepts) ?? fit.search()
        return easing.flatMap { holdsBetweenSamples($0) ? $0 : nil }
    }

    private func arrival(at time: Double) -> Vector {
        rounded(jumps(at: time) ? curve.value(before: time) : curve.value(after: time))
    }

    private func rounded(_ value: Vector) -> Vector {
        value.merged(with: resolution) { ($0 * $1).rounded() / $1 }
    }
}
