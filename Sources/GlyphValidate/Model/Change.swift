import GlyphGraphics
import GlyphSupport

/// What one animation does to one property, in the same terms for CSS and SMIL.
struct Change {
    let property: String
    /// Times from 0 to 1, in order. A value is `nil` where it is the element's own.
    let stops: [(time: Double, value: String?)]
    let duration: Double
    let count: Double
    let isDiscrete: Bool
    var alternates = false

    private var isFade: Bool { property.hasSuffix("opacity") }
    private var isVisibility: Bool { isFade || property == "visibility" || property == "display" }

    /// Whether a viewer would call it motion. An occasional instant swap is not, nor is a fade too slight to see.
    var isMotion: Bool {
        let changes = zip(stops, stops.dropFirst()).count { $0.value != $1.value }
        guard changes > 0 else { return false }
        let levels = stops.compactMap { level(of: $0.value ?? "1") }
        if isFade, levels.count == stops.count, (levels.max() ?? 0) - (levels.min() ?? 0) < 0.05 {
            return false
        }
        guard isDiscrete || property == "visibility" || property == "display" else { return true }
        return Double(changes) * count > 2 && Double(changes) / duration > (isVisibility ? 2.5 : 1)
    }

    /// The most flashes in any one second, where a flash is a pair of opposite changes in brightness (WCAG 2.3.1).
    func flashRate(base: String?) -> Double {
        let own = base ?? (isFade ? "1" : isVisibility ? "visible" : "black")
        var points = stops.compactMap { stop in
            level(of: stop.value ?? own).map { (time: stop.time, level: $0) }
        }
        guard points.count == stops.count, points.count > 1, duration > 0, count > 0 else { return 0 }
        if alternates { points = (points + points.reversed().map { (2 - $0.time, $0.level) }) }
        let span = alternates ? 2.0 : 1
        let rounds = Int(min(count / span, max(2, 2 / (duration * span)), 200).rounded(.up))
        var (turns, extreme, direction) = ([Double](), points[0].level, 0.0)
        for round in 0..<rounds {
            for point in points where Double(round) * span + point.time <= count {
                let step = point.level - extreme
                if step * direction > 0 {
                    extreme = point.level
                } else if abs(step) >= (isVisibility ? 0.3 : 0.1) {
                    turns.append((Double(round) * span + point.time) * duration)
                    (extreme, direction) = (point.level, step)
                }
            }
        }
        var (most, first) = (0, 0)
        for (index, time) in turns.enumerated() {
            while time - turns[first] >= 1 - 1e-9 { first += 1 }
            most = max(most, index - first + 1)
        }
        return Double(most) / 2
    }

    /// An opacity, or a colour's relative luminance.
    private func level(of value: String) -> Double? {
        if isFade { return CSSFunction.fraction(value) ?? Double(decimal: value) }
        if isVisibility { return ["none", "hidden", "collapse"].contains(value) ? 0 : 1 }
        guard Vocabulary.paints.contains(property) || property.hasPrefix("background"),
            case .rgba(let color) = try? Color(css: value)
        else { return nil }
        return 1 - color.alpha * (1 - color.luminance)
    }
}

extension CSSAnimation {
    /// What it does to each property.
    func changes(within budget: Budget) -> [Change] {
        guard let keyframes, let duration, plays, !budget.isSpent else { return [] }
        let declarations = keyframes.declarations
        let names = declarations.map(\.name).uniqued { $0 }.filter { !$0.hasPrefix("animation") }
        guard
            budget.spend(
                keyframes.frames.reduce(0) { $0 + $1.times.count * $1.declarations.count }, on: .keyframe),
            budget.spend(declarations.count * names.count, on: .comparison)
        else { return [] }
        return names.map { name in
            let frames = keyframes.frames.filter { $0[name] != nil }
            var stops = frames.flatMap { frame in
                frame.times.map { (time: $0, value: frame[name]?.value.spelling) }
            }.sorted { $0.time < $1.time }
            let easings =
                frames.map { $0["animation-timing-function"]?.value.words.first ?? easing }
                + (stops.first?.time == 0 ? [] : [easing])
            if stops.first?.time != 0 { stops.insert((0, nil), at: 0) }
            if stops.last?.time != 1 { stops.append((1, nil)) }
            let isDiscrete = easings.allSatisfy {
                $0?.keyword?.hasPrefix("step") == true
                    || $0?.functionName == "steps" && $0?.children.words.first?.number ?? 9 <= 2
            }
            return Change(
                property: name, stops: stops, duration: duration, count: count, isDiscrete: isDiscrete,
                alternates: alternates)
        }
    }
}

extension SMILAnimation {
    var change: Change? {
        guard let duration, duration > 0 else { return nil }
        // An animation that begins at its own end loops without a repeat count.
        let restart = begins.first {
            if case .syncbase(let id, _) = $0.condition { id == element["id"] } else { false }
        }
        if isSet {
            guard let gap = restart?.text.split(separator: "+").last.flatMap(ClockValue.init)?.seconds,
                gap > 0
            else { return nil }
            return Change(
                property: attributeName ?? "",
                stops: [(0, element["to"]), (duration / (duration + gap), nil), (1, element["to"])],
                duration: duration + gap, count: .infinity, isDiscrete: true)
        }
        let ends: [String?] =
            isMotion ? ["start", "end"] : [element["from"], element["to"] ?? element["by"].map { "+" + $0 }]
        let given: [String?] = values.map { $0.map(Optional.some) } ?? ends
        let isDiscrete = calcMode == "discrete"
        let times = keyTimes?.compactMap { Double(decimal: $0) } ?? []
        let stops = given.enumerated().map { index, value in
            (
                times.count == given.count
                    ? times[index] : Double(index) / Double(max(given.count - (isDiscrete ? 0 : 1), 1)), value
            )
        }
        return Change(
            property: attributeName ?? "motion", stops: stops, duration: duration,
            count: restart != nil ? .infinity : activeDuration / duration,
            isDiscrete: isDiscrete)
    }
}
