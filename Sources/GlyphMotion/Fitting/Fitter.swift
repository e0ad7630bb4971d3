import GlyphPlatform
import GlyphSupport

/// Turns an exact curve into few monotone Bézier segments, which CSS and SMIL can both play.
///
/// SMIL has no overshooting easing, so segments end at stops: the curve's turning points and breakpoints. A segment
/// runs past as many stops as it can; where it cannot reach even the next, it runs as far as it fits.
/// Values, easings and times are rounded before they are judged, so the tolerance holds for the digits written.
package struct Fitter {
    struct Sample {
        let time: Double
        let value: Vector
    }

    /// A way to go on from a keyframe.
    private struct FittedSegment {
        let end: Double
        let easing: Easing
    }

    /// An easing can bend sharply between two samples, so it is also checked at this many steps along its length.
    static let easingSteps = 24

    let curve: Curve
    /// The error allowed at a sample, in pixels.
    let tolerance: Double
    let weights: Vector
    /// In rising order.
    let stops: [Double]
    /// Powers of ten: each component is rounded to a multiple of its reciprocal.
    private let resolution: Vector

    /// - Parameters:
    ///   - tolerance: The largest error allowed, in pixels.
    ///   - weights: How many pixels a change of 1 in each component moves the picture.
    ///   - turningPoints: The curve's, if they are known.
    package init(
        _ curve: Curve, tolerance: Double, weights: Vector = Vector(1, 1, 1, 1),
        turningPoints: [Double]? = nil
    ) {
        self.curve = curve
        self.tolerance = tolerance * 0.94  // The rest covers the error between samples.
        self.weights = weights
        stops = (curve.breakpoints + (turningPoints ?? curve.turningPoints)).sorted()
        resolution = weights.mapComponents { weight in
            let places = log10(weight * 2 / tolerance).rounded(.up)
            return pow(10, min(max(places, 0), 9))
        }
    }

    package var keyframes: [Keyframe] {
        let frames = exactKeyframes(appendingSegmentsBy: appendSegments)
        return roundingTimes(of: frames) ?? frames
    }

    /// The keyframes before their times are rounded.
    ///
    /// - Parameter append: Fits the stretch between two stops that must both have a keyframe.
    func exactKeyframes(appendingSegmentsBy append: (_ first: Int, _ last: Int, inout [Keyframe]) -> Void)
        -> [Keyframe]
    {
        var frames = [Keyframe(time: 0, value: rounded(curve.value(after: 0)))]
        var first = 0
        for last in stops.indices.dropFirst() where needsKeyframe(atStop: last) {
            append(first, last, &frames)
            let time = stops[last]
            if jumps(at: time) {
                frames.append(Keyframe(time: time, value: rounded(curve.value(after: time))))
            }
            first = last
        }
        return frames
    }

    // MARK: Measuring the curve

    /// The error allowed when a fit is checked again at other times. It uses part of the margin that `init` keeps.
    var recheckTolerance: Double { tolerance * 1.02 }

    /// How many pixels apart two values look.
    func distance(_ first: Vector, _ second: Vector) -> Double { ((first - second) * weights).length }

    func jumps(at time: Double) -> Bool {
        distance(curve.value(after: time), curve.value(before: time)) > tolerance / 2
    }

    /// The curve at times that crowd toward each stop, where an easing can bend most sharply.
    func samples(from start: Double, to end: Double) -> [Sample] {
        guard end > start else { return [] }
        let firstInside = stops.partitionPoint { $0 > start }
        let firstPastEnd = stops.partitionPoint { $0 >= end }
        let bounds = [start] + stops[firstInside..<firstPastEnd] + [end]
        // About 40 samples in all, and at least 16 between two stops.
        let count = max(16, 40 / (bounds.count - 1))
        var samples: [Sample] = []
        samples.reserveCapacity(count * bounds.count)
        for (from, to) in zip(bounds, bounds.dropFirst()) {
            for step in 0..<count {
                let even = Double(step) / Double(count)
                // A blend of even spacing and smoothstep.
                let crowded = 0.3 * even + 0.7 * even * even * (3 - 2 * even)
                let time = from + (to - from) * crowded
                samples.append(Sample(time: time, value: curve.value(after: time)))
            }
            samples.append(Sample(time: to, value: curve.value(before: to)))
        }
        return samples
    }

    /// Whether a keyframe must stand at this stop: at the end, at a jump, and where a rest starts or ends,
    /// so that hidden text is wholly hidden and resting text does not creep.
    private func needsKeyframe(atStop index: Int) -> Bool {
        if index == stops.count - 1 || jumps(at: stops[index]) { return true }
        return rests(afterStop: index - 1) != rests(afterStop: index)
    }

    private func rests(afterStop index: Int) -> Bool { curve.rests(from: stops[index], to: stops[index + 1]) }

    /// The value on which a segment that ends at `time` arrives.
    private func arrival(at time: Double) -> Vector {
        rounded(jumps(at: time) ? curve.value(before: time) : curve.value(after: time))
    }

    private func rounded(_ value: Vector) -> Vector {
        value.merged(with: resolution) { component, scale in (component * scale).rounded() / scale }
    }

    // MARK: Choosing where segments end

    func appendSegments(fromStop first: Int, toStop last: Int, to frames: inout [Keyframe]) {
        var next = first + 1
        while next <= last {
            let start = frames[frames.count - 1]
            // An easing that was just used is likely to fit again, and compresses well.
            let recent = frames.suffix(4).map(\.easing)
            let segment: FittedSegment
            if var easing = fit(from: start, to: stops[next], preferring: recent) {
                extend(from: start, stop: &next, easing: &easing, upToStop: last, preferring: recent)
                segment = FittedSegment(end: stops[next], easing: easing)
                next += 1
            } else {
                segment = longestFit(from: start, before: stops[next], preferring: recent)
            }
            frames[frames.count - 1].easing = segment.easing
            frames.append(Keyframe(time: segment.end, value: arrival(at: segment.end)))
        }
    }

    /// Moves the end of a fitting segment on to later stops, in strides that double while it still fits.
    private func extend(
        from start: Keyframe, stop: inout Int, easing: inout Easing, upToStop last: Int,
        preferring recent: [Easing]
    ) {
        var stride = 1
        // One miss is forgiven, as a later stop may fit where a nearer one does not.
        var misses = 0
        while stop < last, misses < 2 {
            let candidate = min(stop + stride + misses, last)
            if let longer = fit(from: start, to: stops[candidate], preferring: recent) {
                stop = candidate
                easing = longer
                stride *= 2
                misses = 0
            } else if stride > 1 {
                stride = 1
            } else if candidate == last {
                return
            } else {
                misses += 1
            }
        }
    }

    /// Bisects for the latest end that fits: five times, and then until one does.
    private func longestFit(from start: Keyframe, before limit: Double, preferring recent: [Easing])
        -> FittedSegment
    {
        var low = start.time
        var high = limit
        var best: FittedSegment?
        for step in 0..<30 where step < 5 || best == nil {
            let middle = (low + high) / 2
            if let easing = fit(from: start, to: middle, preferring: recent) {
                best = FittedSegment(end: middle, easing: easing)
                low = middle
            } else {
                high = middle
            }
        }
        // Only a curve that is not finite has no fit at all, and a straight segment steps over it.
        return best ?? FittedSegment(end: limit, easing: .linear)
    }

    // MARK: Fitting one segment

    private func fit(from start: Keyframe, to end: Double, preferring recent: [Easing]) -> Easing? {
        // Once the work is cancelled, anything fits, which ends the search.
        guard end > start.time, !Cancellation.current.isRequested else { return .linear }
        let chord = (arrival(at: end) - start.value) * weights
        guard let fit = easingFit(from: start, to: end, along: chord) else { return nil }
        let known = ([.linear] + recent).first(where: fit.accepts)
        guard let easing = known ?? fit.search() else { return nil }
        let holdsBetweenSamples = (1..<Self.easingSteps).allSatisfy { step in
            let s = Double(step) / Double(Self.easingSteps)
            let time = start.time + (end - start.time) * Easing.coordinate(easing.x1, easing.x2, at: s)
            let eased = chord * Easing.coordinate(easing.y1, easing.y2, at: s)
            let exact = (curve.value(at: time) - start.value) * weights
            return (exact - eased).length <= recheckTolerance
        }
        return holdsBetweenSamples ? easing : nil
    }

    /// The curve as distances along `chord`, the straight line between the segment's ends, in pixels.
    ///
    /// `nil` if the curve strays from that line or passes its ends, as no easing could then follow it.
    private func easingFit(from start: Keyframe, to end: Double, along chord: Vector) -> EasingFit? {
        let length = chord.length
        let direction = length > 0 ? chord * (1 / length) : .zero
        let samples = samples(from: start.time, to: end)
        var targets: [EasingFit.Sample] = []
        targets.reserveCapacity(samples.count)
        for sample in samples {
            let offset = (sample.value - start.value) * weights
            let along = offset.dot(direction)
            let aside = (offset - direction * along).length
            guard aside <= tolerance, along >= -tolerance, along <= length + tolerance else { return nil }
            let fraction = (sample.time - start.time) / (end - start.time)
            let allowance = (tolerance * tolerance - aside * aside).squareRoot()
            targets.append(EasingFit.Sample(fraction: fraction, distance: along, allowance: allowance))
        }
        return EasingFit(samples: targets, length: length)
    }

    /// How far rounding may move a jump, in seconds. It is far less than a frame.
    private static let largestJumpShift = 1e-4

    /// Rounds the times, as fractions of the duration, to the fewest digits that keep the fit; `nil` if none do.
    func roundingTimes(of exact: [Keyframe]) -> [Keyframe]? {
        for places in 2...9 {
            let scale = pow(10, Double(places))
            var rounded = exact
            for index in rounded.indices {
                let fraction = exact[index].time / curve.duration
                rounded[index].time = (fraction * scale).rounded() / scale * curve.duration
            }
            // All ends are tried first, as they cost least and are where most roundings fail.
            let segments = exact.indices.dropFirst()
            guard segments.allSatisfy({ endsFit(ofSegmentEndingAt: $0, rounded: rounded, exact: exact) })
            else { continue }
            if segments.allSatisfy({ insideFits(ofSegmentEndingAt: $0, rounded: rounded, exact: exact) }) {
                return rounded
            }
        }
        return nil
    }

    private func endsFit(ofSegmentEndingAt index: Int, rounded: [Keyframe], exact: [Keyframe]) -> Bool {
        let start = exact[index - 1].time
        let end = exact[index].time
        // A segment that takes no time is a jump. Its values stay right, and only its moment can be wrong.
        guard end > start else { return abs(rounded[index].time - end) < Self.largestJumpShift }
        guard rounded[index].time > rounded[index - 1].time else { return false }

        return [start, end].allSatisfy {
            jumps(at: $0) || distance(rounded.value(at: $0), curve.value(at: $0)) <= tolerance
        }
    }

    private func insideFits(ofSegmentEndingAt index: Int, rounded: [Keyframe], exact: [Keyframe]) -> Bool {
        let start = exact[index - 1].time
        let end = exact[index].time
        // A rest is the same wherever its ends are.
        guard end > start, exact[index].value != exact[index - 1].value else { return true }

        // The time that the segment covers both before and after rounding.
        let from = max(start, rounded[index - 1].time)
        let to = min(end, rounded[index].time)
        let easing = rounded[index - 1].easing
        let holdsAlongEasing = (1..<Self.easingSteps).allSatisfy { step in
            let s = Double(step) / Double(Self.easingSteps)
            let time = from + (to - from) * Easing.coordinate(easing.x1, easing.x2, at: s)
            return distance(rounded.value(at: time), curve.value(at: time)) <= recheckTolerance
        }
        guard holdsAlongEasing else { return false }
        return samples(from: from, to: to).dropFirst().dropLast().allSatisfy { sample in
            distance(rounded.value(at: sample.time), sample.value) <= recheckTolerance
        }
    }
}
