import GlyphMarkup

extension SVGModel {
    /// A `@keyframes` rule, with the elements that play it.
    struct KeyframesUse {
        let keyframes: Keyframes
        let elements: [SourceElement]
        /// Whether it is known that nothing plays it. Once the budget is spent, that cannot be known.
        var isUnused = false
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

    /// Every `@keyframes` rule, used or not, in no particular order.
    var allKeyframes: [KeyframesUse] {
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

    /// The indices of the elements that have a CSS animation.
    var cssAnimatedIndices: Set<Int> { Set(cssAnimations.map(\.element.index)) }

    func cssAnimations(on element: SourceElement, in scenario: Scenario = .usual) -> [CSSAnimation] {
        var reader = AnimationReader(element: element, scenario: scenario, cascade: cascade)
        return reader.animations(sheet: sheet)
    }

    func findCSSAnimations(in scenario: Scenario) -> [CSSAnimation] {
        guard declarations.contains(where: \.declaration.isAnimationProperty), !budget.isSpent else {
            return []
        }
        return markup.elements.filter { isInPicture($0.offset) }.flatMap {
            cssAnimations(on: $0, in: scenario)
        }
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
        let groups = Dictionary(grouping: cssAnimations, by: \.keyframes?.offset).values
        let uses = groups.compactMap { animations -> KeyframesUse? in
            guard let keyframes = animations[0].keyframes else { return nil }
            return KeyframesUse(keyframes: keyframes, elements: animations.map(\.element))
        }
        return uses.sorted { $0.keyframes.offset < $1.keyframes.offset }
    }
}
