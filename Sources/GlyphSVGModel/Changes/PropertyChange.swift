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
