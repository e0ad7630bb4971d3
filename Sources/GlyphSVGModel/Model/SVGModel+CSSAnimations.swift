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
