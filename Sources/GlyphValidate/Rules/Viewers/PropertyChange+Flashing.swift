import GlyphSVGModel

extension PropertyChange {
    private struct Sample {
        /// In iterations.
        let time: Double
        /// An opacity or a luminance, from 0 to 1.
        let level: Double
    }

    /// The least change in level that counts as half of a flash.
    private static let minOpacityStep = 0.3
    private static let minLuminanceStep = 0.1
    /// Enough cycles are followed to fill `secondsFollowed`, within these bounds.
    private static let minCyclesFollowed = 2.0
    private static let maxCyclesFollowed = 200.0
    private static let secondsFollowed = 2.0
    /// Just under a second, so that rounding cannot put two changes a whole second apart into one window.
    private static let windowSeconds = 1 - 1e-9

    /// The most flashes in any one second, where a flash is a pair of opposite changes in
    /// brightness (WCAG 2.3.1).
    ///
    /// - Parameter ownValue: The element's value of the property when it is not animated, if it sets one.
    func flashesPerSecond(ownValue: String?) -> Double {
        guard let duration, duration > 0, iterationCount > 0 else { return 0 }
        guard let cycle = samplesOfOneCycle(ownValue: ownValue ?? initialValue) else { return 0 }
        let times = reversalTimes(repeating: cycle, duration: duration)
        return Double(Self.mostInOneSecond(of: times)) / 2
    }

    private var initialValue: String {
        if isOpacity { return "1" }
        return isSwitch ? "visible" : "black"
    }

    /// A cycle is one iteration, or two if they alternate. `nil` if a level is unknown or nothing can change.
    private func samplesOfOneCycle(ownValue: String) -> [Sample]? {
        var forward: [Sample] = []
        for stop in stops {
            guard let level = level(of: stop.value ?? ownValue) else { return nil }
            forward.append(Sample(time: stop.time, level: level))
        }
        guard forward.count > 1 else { return nil }
        guard alternates else { return forward }
        let backward = forward.reversed().map { Sample(time: 2 - $0.time, level: $0.level) }
        return forward + backward
    }

    /// The seconds at which the level has moved far enough against its last direction to count.
    private func reversalTimes(repeating cycle: [Sample], duration: Double) -> [Double] {
        let iterationsPerCycle = alternates ? 2.0 : 1.0
        let cyclesPlayed = iterationCount / iterationsPerCycle
        let cyclesNeeded = max(Self.minCyclesFollowed, Self.secondsFollowed / (duration * iterationsPerCycle))
        let cycleCount = Int(min(cyclesPlayed, cyclesNeeded, Self.maxCyclesFollowed).rounded(.up))
        let minStep = showsAndHides ? Self.minOpacityStep : Self.minLuminanceStep

        var times: [Double] = []
        // The furthest level reached since the last reversal.
        var extreme = cycle[0].level
        // Positive while the level rises and negative while it falls.
        var direction = 0.0
        for cycleIndex in 0..<cycleCount {
            for sample in cycle {
                let iteration = Double(cycleIndex) * iterationsPerCycle + sample.time
                guard iteration <= iterationCount else { continue }
                let step = sample.level - extreme
                let keepsDirection = step * direction > 0
                if keepsDirection {
                    extreme = sample.level
                } else if abs(step) >= minStep {
                    times.append(iteration * duration)
                    extreme = sample.level
                    direction = step
                }
            }
        }
        return times
    }

    private static func mostInOneSecond(of times: [Double]) -> Int {
        var most = 0
        var windowStart = 0
        for (index, time) in times.enumerated() {
            while time - times[windowStart] >= windowSeconds { windowStart += 1 }
            most = max(most, index - windowStart + 1)
        }
        return most
    }
}
