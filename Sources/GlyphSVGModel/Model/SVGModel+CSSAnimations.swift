import GlyphMarkup

extension SVGModel {
    /// A `@keyframes` rule, with the elements that play it.
    package struct KeyframesUse {
        package let keyframes: Keyframes
        package let elements: [SourceElement]
        /// Whether it is known that nothing plays it. Once the budget is spent, that cannot be known.
        package var isUnused = false
    }

    /// Which element an animation is on, and which declaration starts it.
    private struct AnimationOrigin: Hashable {
        let elementIndex: Int
        let sourceOffset: Int

        init(_ animation: CSSAnimation) {
            elementIndex = animation.element.index
            sourceOffset = animation.source.offset
        }
    }

    func findAllKeyframes() -> [KeyframesUse] {
        var elementsByRule: [ObjectIdentifier: [SourceElement]] = [:]
        for use in usedKeyframes { elementsByRule[ObjectIdentifier(use.keyframes)] = use.elements }
        let ofPictures = sheet.keyframes.values.joined().filter {
            isInPicture($0.offset) || elementsByRule[ObjectIdentifier($0)] != nil
        }
        return ofPictures.map { keyframes in
            let elements = elementsByRule[ObjectIdentifier(keyframes)] ?? []
            return KeyframesUse(
                keyframes: keyframes, elements: elements, isUnused: elements.isEmpty && !budget.isSpent)
        }
    }

    func cssAnimations(on element: SourceElement) -> [CSSAnimation] {
        var reader = AnimationReader(element: element, scenario: .usual, cascade: cascade)
        return reader.animations(sheet: sheet)
    }

    func findCSSAnimations(in scenario: Scenario) -> [CSSAnimation] {
        guard declarations.contains(where: \.declaration.isAnimationProperty), !budget.isSpent else {
            return []
        }
        // Elements that match the same rules in the same way play the same animations.
        var knownAnimations: [[Cascade.Match.Identity]: [CSSAnimation]] = [:]
        var found: [CSSAnimation] = []
        for element in markup.elements where isInPicture(element.offset) {
            let matches = cascade.matches[element.index]
            let hasOwnStyle = inlineStyles[element.index].contains { $0.isAnimationProperty }
            guard hasOwnStyle || !matches.isEmpty else { continue }
            let key = matches.map(\.identity)
            if !hasOwnStyle, let known = knownAnimations[key] {
                guard budget.spend(known.count, on: .animation) else { break }
                for var animation in known {
                    animation.element = element
                    found.append(animation)
                }
                continue
            }
            var reader = AnimationReader(element: element, scenario: scenario, cascade: cascade)
            let animations = reader.animations(sheet: sheet)
            if !hasOwnStyle, !reader.hasReadMoreThanRules { knownAnimations[key] = animations }
            found += animations
        }
        return found
    }

    /// The animations that always play, and then those that play only at times, such as on `:hover`.
    func findCSSAnimations() -> [CSSAnimation] {
        let usual = findCSSAnimations(in: .usual)
        let hasOccasionalRules = cascade.matches.joined().contains { $0.applies(in: .usual) == .maybe }
        guard hasOccasionalRules else { return usual }
        let usualOrigins = Set(usual.map(AnimationOrigin.init))
        let occasional = findCSSAnimations(in: .possible).filter {
            !usualOrigins.contains(AnimationOrigin($0))
        }
        return usual + occasional
    }

    func findUsedKeyframes() -> [KeyframesUse] {
        var elementsByRule: [ObjectIdentifier: [SourceElement]] = [:]
        for animation in cssAnimations {
            if let keyframes = animation.keyframes {
                elementsByRule[ObjectIdentifier(keyframes), default: []].append(animation.element)
            }
        }
        let uses = sheet.keyframes.values.joined().compactMap { keyframes in
            elementsByRule[ObjectIdentifier(keyframes)].map {
                KeyframesUse(keyframes: keyframes, elements: $0)
            }
        }
        return uses.sorted { $0.keyframes.offset < $1.keyframes.offset }
    }
}

/// Puts together one element's CSS animations from the declarations that win each longhand.
struct AnimationReader {
    /// The value of one longhand, which may come from the shorthand.
    private struct ItemList {
        let source: Declaration
        let items: [AnimationItem]
    }

    private let element: SourceElement
    private let scenario: Scenario
    private let cascade: Cascade
    /// One shorthand usually wins every longhand, so each declaration is parsed only once.
    private var parsedItems: [ObjectIdentifier: [AnimationItem]] = [:]

    /// Whether anything that was read came from a variable or from an ancestor.
    private(set) var hasReadMoreThanRules = false

    init(element: SourceElement, scenario: Scenario, cascade: Cascade) {
        self.element = element
        self.scenario = scenario
        self.cascade = cascade
    }

    mutating func animations(sheet: StyleSheet) -> [CSSAnimation] {
        guard let names = list(for: .name), names.items.contains(where: { $0.name != nil }) else { return [] }
        guard cascade.budget.spend(names.items.count, on: .animation),
            cascade.budget.spend(names.items.count * names.source.value.count, on: .token)
        else { return [] }
        let durations = list(for: .duration)
        let counts = list(for: .iterationCount)
        let easings = list(for: .timingFunction)
        let directions = list(for: .direction)
        let playStates = list(for: .playState)
        let fillModes = list(for: .fillMode)

        var animations: [CSSAnimation] = []
        for (index, item) in names.items.enumerated() {
            guard let name = item.name, name.asciiLowercased != "none" else { continue }
            let direction = Self.item(at: index, in: directions)?.direction ?? "normal"
            let keyframes = sheet.keyframes[name]?.last { $0.condition.certainty(in: scenario) != .no }
            animations.append(
                CSSAnimation(
                    element: element,
                    name: name,
                    source: names.source,
                    duration: Self.item(at: index, in: durations)?.duration,
                    iterationCount: Self.item(at: index, in: counts)?.iterationCount ?? 1,
                    easing: Self.item(at: index, in: easings)?.easing,
                    alternates: direction.hasPrefix("alternate"),
                    isReversed: direction.hasSuffix("reverse"),
                    fillMode: Self.item(at: index, in: fillModes)?.fillMode ?? "none",
                    isPaused: Self.item(at: index, in: playStates)?.playState == "paused",
                    keyframes: keyframes))
        }
        return animations
    }

    /// A list that is shorter than the list of names repeats.
    private static func item(at index: Int, in list: ItemList?) -> AnimationItem? {
        guard let items = list?.items, !items.isEmpty else { return nil }
        return items[index % items.count]
    }

    /// The element's value of a longhand, following `inherit` up through its ancestors.
    private mutating func list(for longhand: AnimationLonghand) -> ItemList? {
        let property = longhand.property
        for owner in element.lineage {
            guard let source = cascade.winner(property, shorthand: "animation", on: owner, in: scenario)
            else {
                return nil
            }
            let inherits = source.value.first { $0.kind != .space }?.keyword == "inherit"
            if inherits || source.usesVariables { hasReadMoreThanRules = true }
            if inherits { continue }
            let items = parsedItems[ObjectIdentifier(source)] ?? parse(source, on: owner)
            parsedItems[ObjectIdentifier(source)] = items
            return ItemList(source: source, items: items)
        }
        return nil
    }

    private func parse(_ declaration: Declaration, on owner: SourceElement) -> [AnimationItem] {
        guard let value = resolvedValue(of: declaration, on: owner), value.fault == nil else {
            // The fault is reported elsewhere. An unknown duration keeps it from also being called 0s.
            return [AnimationItem(duration: .unknown)]
        }
        return value.items
    }

    private func resolvedValue(of declaration: Declaration, on owner: SourceElement) -> AnimationValue? {
        guard declaration.usesVariables else { return declaration.animationValue }
        guard let tokens = try? cascade.resolve(declaration.value, on: owner, in: scenario) else {
            return nil
        }
        return AnimationValue(property: declaration.name, tokens)
    }
}
