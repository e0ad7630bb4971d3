import GlyphMarkup

/// One animation that the cascade gives to one element.
struct CSSAnimation {
    let element: SourceElement
    let name: String
    /// The declaration that names it.
    let source: Declaration
    /// `nil` if nothing sets it.
    let duration: Double?
    let count: Double
    let easing: Token?
    let alternates, isPaused: Bool
    /// `nil` if no rule of that name applies.
    let keyframes: Keyframes?

    /// Equal for animations that change an element alike.
    var signature: [Double] {
        [
            Double(source.offset), Double(keyframes?.offset ?? 0), duration.map { $0.isNaN ? -1 : $0 } ?? 0,
            isPaused ? 0 : count,
        ]
    }

    /// Whether it lasts long enough to be seen. Style sheets often stop motion with a duration of 0.01ms.
    var plays: Bool { keyframes != nil && !isPaused && count > 0 && duration.map { !($0 <= 0.02) } == true }

    static func all(on element: SourceElement, in scenario: Scenario, cascade: Cascade, sheet: StyleSheet)
        -> [CSSAnimation]
    {
        var parsed: [ObjectIdentifier: [AnimationValue.Item]] = [:]
        func longhand(_ suffix: String) -> (source: Declaration, items: [AnimationValue.Item])? {
            let name = "animation-" + suffix
            for owner in element.lineage {
                guard let source = cascade.winner(name, shorthand: "animation", on: owner, in: scenario)
                else { return nil }
                if source.value.words.first?.keyword == "inherit" { continue }
                if let items = parsed[ObjectIdentifier(source)] { return (source, items) }
                let value =
                    source.value.usesVariables
                    ? (try? cascade.resolve(source.value, on: owner, in: scenario)).map {
                        AnimationValue(source.name, $0)
                    } : source.animationValue
                let items =
                    value?.fault == nil ? value?.items ?? [.init(duration: .nan)] : [.init(duration: .nan)]
                parsed[ObjectIdentifier(source)] = items
                return (source, items)
            }
            return nil
        }
        guard let names = longhand("name"), names.items.contains(where: { $0.name != nil }) else { return [] }
        guard cascade.budget.spend(names.items.count, on: .animation),
            cascade.budget.spend(names.items.count * names.source.value.count, on: .token)
        else { return [] }
        let lists = ["duration", "iteration-count", "timing-function", "direction", "play-state"].map {
            longhand($0)?.items ?? []
        }
        return names.items.enumerated().compactMap { index, item in
            guard let name = item.name, name.asciiLowercased != "none" else { return nil }
            // A shorter list repeats.
            let parts = lists.map { $0.isEmpty ? AnimationValue.Item() : $0[index % $0.count] }
            let keyframes = sheet.keyframes[name]?.last {
                (scenario.reducesMotion ? $0.condition.reduced : $0.condition.normal) != .no
            }
            return CSSAnimation(
                element: element, name: name, source: names.source, duration: parts[0].duration,
                count: parts[1].count ?? 1,
                easing: parts[2].easing, alternates: parts[3].direction?.hasPrefix("alternate") == true,
                isPaused: parts[4].playState == "paused", keyframes: keyframes)
        }
    }
}
