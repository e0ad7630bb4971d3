import GlyphSupport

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
