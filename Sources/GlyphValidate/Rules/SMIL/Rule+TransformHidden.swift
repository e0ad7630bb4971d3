import GlyphSVGModel

extension Rule {
    static let transformHidden = Rule(
        "transform-hidden", .error,
        why:
            "A later animateTransform with values of its own replaces an earlier one unless it is additive, so the earlier never shows."
    ) { model, report in
        let timedTransforms = model.smilAnimations.filter { $0.isTransform && $0.interval != nil }
        let groups = Dictionary(grouping: timedTransforms, by: AnimatedAttribute.init).values
        for group in groups where (2...maxTransformsCompared).contains(group.count) {
            for cover in group where !cover.isAdditive && !cover.startsFromCurrentValue {
                guard let hidden = group.first(where: { cover.hides($0) }) else { continue }
                report(
                    at: cover.element.offset,
                    "this \(cover.transformType) replaces the \(hidden.transformType) for its whole run, so that never shows",
                    hint: #"add additive="sum" here, or animate a parent <g>"#)
            }
        }
    }

    /// Every pair of animations on one attribute is compared, so a larger group is passed over.
    private static let maxTransformsCompared = 64
}

/// One attribute of one element, for which several animations may compete.
private struct AnimatedAttribute: Hashable {
    let targetIndex: Int?
    let name: String?

    init(_ animation: SMILAnimation) {
        targetIndex = animation.target?.index
        name = animation.attributeName
    }
}

extension SMILAnimation {
    /// Whether this animation overrides `other` for all the time that `other` would be seen to move.
    fileprivate func hides(_ other: SMILAnimation) -> Bool {
        guard other !== self, let own = interval, let others = other.interval else { return false }
        let otherMoves = Set(other.givenValues).count > 1 || other.startsFromCurrentValue
        guard otherMoves else { return false }
        // The one that starts later wins. Of two that start together, the later in the file wins.
        let startTogether = own.lowerBound == others.lowerBound
        let wins = startTogether ? element.index > other.element.index : own.lowerBound > others.lowerBound
        guard wins else { return false }
        // Nothing is seen before the document loads, at time 0.
        let coversStart = own.lowerBound <= max(others.lowerBound, 0)
        let coversEnd = element["fill"] == "freeze" || others.upperBound <= own.upperBound
        return coversStart && coversEnd
    }
}
