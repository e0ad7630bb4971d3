import GlyphGraphics
import GlyphSupport

/// What one animation does to one property, in the same terms for CSS and SMIL.
package struct PropertyChange {
    package struct Stop {
        /// From 0 to 1.
        package let time: Double
        /// `nil` where the element keeps its own value.
        package let value: String?
    }

    /// A fade over a smaller range of opacity is too slight to see.
    private static let minVisibleFade = 0.05
    /// Instant swaps count as motion only if there are more than this many in all, and they come quickly.
    private static let maxOccasionalSwaps = 2.0
    private static let maxCalmSwapsPerSecond = 1.0
    /// Showing and hiding may be quicker, so that a blinking cursor is not motion.
    private static let maxCalmBlinksPerSecond = 2.5

    package let property: String
    /// In order of time.
    package let stops: [Stop]
    /// The seconds that one iteration takes; `nil` if that is not known.
    package let duration: Double?
    package let iterationCount: Double
    /// Whether it jumps from stop to stop.
    let isDiscrete: Bool
    /// Whether every second iteration runs backward.
    package var alternates = false

    package static func canFlash(_ property: String) -> Bool {
        property.hasSuffix("opacity") || property == "visibility" || property == "display"
            || isColor(property)
    }

    private static func isColor(_ property: String) -> Bool {
        Vocabulary.paintProperties.contains(property) || property.hasPrefix("background")
    }

    package var isOpacity: Bool { property.hasSuffix("opacity") }
    /// Whether the property can only turn an element on and off.
    package var isSwitch: Bool { property == "visibility" || property == "display" }
    package var showsAndHides: Bool { isOpacity || isSwitch }

    /// Whether a viewer would call it motion. An occasional instant swap is not,
    /// nor is a fade too slight to see.
    func isMotion(ownOpacity: String? = nil) -> Bool {
        let changeCount = zip(stops, stops.dropFirst()).count { stop, next in stop.value != next.value }
        guard changeCount > 0, !isImperceptibleFade(from: ownOpacity ?? "1") else { return false }
        guard isDiscrete || isSwitch else { return true }
        let swaps = Double(changeCount)
        guard swaps * iterationCount > Self.maxOccasionalSwaps, let duration else { return false }
        let calmRate = showsAndHides ? Self.maxCalmBlinksPerSecond : Self.maxCalmSwapsPerSecond
        return swaps / duration > calmRate
    }

    /// A value as a level from 0 to 1: an opacity, or a colour's relative luminance over white.
    package func level(of value: String) -> Double? {
        if isOpacity { return CSSFunction.fraction(value) ?? Double(decimal: value) }
        if isSwitch { return ["none", "hidden", "collapse"].contains(value) ? 0 : 1 }
        guard Self.isColor(property), case .rgba(let color) = try? Color(css: value) else { return nil }
        return 1 - color.alpha * (1 - color.luminance)
    }

    private func isImperceptibleFade(from ownOpacity: String) -> Bool {
        guard isOpacity else { return false }
        let levels = stops.compactMap { level(of: $0.value ?? ownOpacity) }
        guard levels.count == stops.count, let lowest = levels.min(), let highest = levels.max() else {
            return false
        }
        return highest - lowest < Self.minVisibleFade
    }
}

extension CSSAnimation {
    /// What it does to each property. Empty if it does not play, or if the budget runs out.
    package func changes(within budget: Budget) -> [PropertyChange] {
        guard let keyframes, plays, !budget.isSpent else { return [] }
        let declarations = keyframes.declarations
        let properties = keyframes.properties
        let stopCount = keyframes.frames.reduce(0) { total, frame in
            total + frame.times.count * frame.declarations.count
        }
        guard budget.spend(stopCount, on: .keyframe),
            budget.spend(declarations.count * properties.count, on: .comparison)
        else { return [] }
        return properties.map { change(of: $0, in: keyframes) }
    }

    private func change(of property: String, in keyframes: Keyframes) -> PropertyChange {
        var stops: [PropertyChange.Stop] = []
        var easings: [Token?] = []
        for frame in keyframes.frames {
            guard let declaration = frame[property] else { continue }
            let value = declaration.value.spelling
            stops += frame.times.map { PropertyChange.Stop(time: $0, value: value) }
            easings.append(frame["animation-timing-function"]?.value.words.first ?? easing)
        }
        stops.sort { $0.time < $1.time }
        // Where the first or last keyframe is missing, a browser uses the element's own value.
        if stops.first?.time != 0 {
            stops.insert(PropertyChange.Stop(time: 0, value: nil), at: 0)
            easings.append(easing)
        }
        if stops.last?.time != 1 { stops.append(PropertyChange.Stop(time: 1, value: nil)) }
        let isDiscrete = easings.allSatisfy { $0.map(Easing.isDiscrete) ?? false }
        return PropertyChange(
            property: property, stops: stops, duration: duration?.knownSeconds,
            iterationCount: iterationCount,
            isDiscrete: isDiscrete, alternates: alternates)
    }
}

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
