import GlyphSupport

extension SMILAnimation {
    /// What it does to its attribute; `nil` if it takes no time, or is a `<set>` that does not loop.
    package var change: PropertyChange? {
        guard let duration, duration > 0 else { return nil }
        if isSet { return changeOfLoopingSet(duration: duration) }
        let isDiscrete = calcMode == "discrete"
        let values = stopValues
        let times = stopTimes(count: values.count, isDiscrete: isDiscrete)
        return PropertyChange(
            property: attributeName ?? "motion",
            stops: zip(times, values).map { time, value in PropertyChange.Stop(time: time, value: value) },
            duration: duration,
            iterationCount: selfRestart == nil ? activeDuration / duration : .infinity,
            isDiscrete: isDiscrete)
    }

    /// The entry of `begin` that names the animation itself, which makes it loop without a repeat count.
    private var selfRestart: TimeEntry? {
        begins.first { entry in
            guard case .syncbase(let id, _) = entry.condition else { return false }
            return id == element["id"]
        }
    }

    /// A `<set>` that begins again some time after its own end blinks between its value and
    /// the element's own.
    private func changeOfLoopingSet(duration: Double) -> PropertyChange? {
        guard let delayText = selfRestart?.text.split(separator: "+").last else { return nil }
        guard let gap = ClockValue.parse(delayText)?.seconds, gap > 0 else { return nil }
        let period = duration + gap
        let stops = [
            PropertyChange.Stop(time: 0, value: element["to"]),
            PropertyChange.Stop(time: duration / period, value: nil),
            PropertyChange.Stop(time: 1, value: element["to"]),
        ]
        return PropertyChange(
            property: attributeName ?? "", stops: stops, duration: period, iterationCount: .infinity,
            isDiscrete: true)
    }

    /// The value at each stop; `nil` where it is the element's own.
    private var stopValues: [String?] {
        if let values { return values }
        // For motion it matters only that the two ends differ.
        if isMotion { return ["start", "end"] }
        let relativeEnd = element["by"].map { "+" + $0 }
        return [element["from"], element["to"] ?? relativeEnd]
    }

    /// `keyTimes` if there is one for each stop, and otherwise evenly spaced times.
    private func stopTimes(count: Int, isDiscrete: Bool) -> [Double] {
        let given = keyTimes?.compactMap { Double(decimal: $0) } ?? []
        if given.count == count { return given }
        // The last of discrete values is held for an interval of its own.
        let intervalCount = max(isDiscrete ? count : count - 1, 1)
        return (0..<count).map { Double($0) / Double(intervalCount) }
    }
}
