import GlyphMarkup
import GlyphSVGModel
import GlyphSupport

/// What plays, but harms or fails some viewers.
extension Rule {
    static let viewerRules = [
        reducedMotion, reducedMotionIneffective, noAccessibleName, flashing, outsideViewBox,
    ]

    private static let noAccessibleName = Rule(
        "no-accessible-name", .warning,
        why:
            "Without a name, a screen reader says nothing of the picture, or spells it out letter by letter. Only a picture that moves or has text is asked for one."
    ) { model, report in
        // A still icon is named where it is used, by the alt of its <img> or the label of its button.
        let animated = model.smilAnimations.map(\.element.offset) + model.cssAnimations.map(\.element.offset)
        let lettered = model.elements.filter { $0.name == "text" }.map(\.offset)
        for root in (animated + lettered).compactMap(model.root(at:)).uniqued(by: \.index) {
            let isDecorative =
                root.lineage.contains { $0["aria-hidden"] == "true" }
                || ["presentation", "none"].contains(root["role"])
            if isDecorative || hasAccessibleName(root, in: model) { continue }
            report(
                at: root.offset, "the picture has no name for screen readers",
                hint: #"add a <title> and role="img", or aria-hidden="true""#)
        }
    }

    private static func hasAccessibleName(_ root: SourceElement, in model: SVGModel) -> Bool {
        if root.children.contains(where: { $0.name == "title" && !$0.text.isEmpty }) { return true }
        if let label = root["aria-label"], !label.trimmed.isEmpty { return true }
        let labelIDs = Vocabulary.words(root["aria-labelledby"] ?? "")
        // Inline, the label may be an element of the page.
        if model.isPartOfMore { return !labelIDs.isEmpty }
        return labelIDs.contains { model.elementsByID[$0] != nil }
    }

    private static let maxSafeFlashesPerSecond = 3.0

    private static let flashing = Rule(
        "flashing", .warning, why: "More than three flashes in a second can cause seizures (WCAG 2.3.1)."
    ) { model, report in
        func check(_ change: PropertyChange, on element: SourceElement?, at offset: Int) {
            guard PropertyChange.canFlash(change.property) else { return }
            let ownValue = element.flatMap { model.cascade.value(change.property, on: $0) }
            let rate = change.flashesPerSecond(ownValue: ownValue?.spelling)
            guard rate > maxSafeFlashesPerSecond else { return }
            report(
                at: offset, "\(change.property) flashes about \(rate.decimal(places: 0)) times a second",
                hint: "slow it to three or fewer, or lower the contrast")
        }
        for animation in model.cssAnimations.uniqued(by: \.signature) {
            for change in animation.changes(within: model.budget) {
                check(change, on: animation.element, at: animation.source.offset)
            }
        }
        for animation in model.smilAnimations where PropertyChange.canFlash(animation.attributeName ?? "") {
            guard let change = animation.change else { continue }
            check(change, on: animation.target, at: animation.element.offset)
        }
    }
}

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
