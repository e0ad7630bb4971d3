import GlyphSVGModel
import GlyphSupport

extension Rule {
    static let noDuration = Rule(
        "css-no-duration", .error,
        why:
            "A CSS animation lasts 0s unless it is given a time. The shorthand resets one that was set earlier. With a delay and a fill it is a timed switch, and fine."
    ) { model, report in
        guard !model.hasOutsideStyles else { return }
        // A dropped declaration may be the one that held the time, and it is reported already.
        let dropped = model.declarations.filter { $0.declaration.animationFault != nil }
        let excusedIndices = Set(dropped.flatMap(\.elements).map(\.index))
        for animation in model.cssAnimations where animation.keyframes != nil && !animation.plays {
            if excusedIndices.contains(animation.element.index) { continue }
            guard takesNoTimeByMistake(animation, cascade: model.cascade) else { continue }
            report(
                at: animation.source.offset,
                "the animation \(animation.name.quoted) lasts 0s, so it never plays",
                hint: durationHint(for: animation), isHarmless: model.hasScript || mayOnlySetItsEnd(animation)
            )
        }
    }

    private static func takesNoTimeByMistake(_ animation: CSSAnimation, cascade: Cascade) -> Bool {
        func isDeclared(_ property: String) -> Bool {
            cascade.winner(property, on: animation.element, in: .possible) != nil
        }
        guard animation.duration == nil || animation.duration == .seconds(0) else { return false }
        // An animation that follows a scroll timeline needs no time.
        if isDeclared("animation-timeline") { return false }
        let value = animation.source.animationValue
        if animation.duration == nil, value.bareNumber != nil { return true }
        let hasDelay = isDeclared("animation-delay") || value.items.contains(where: \.hasDelay)
        let fills = animation.fillMode != "none"
        // No time is a way to switch something on. Unless the zero is written out, that takes both a delay and a fill.
        let isSwitch = animation.duration == nil ? hasDelay && fills : hasDelay || fills
        return !isSwitch
    }

    /// Nothing about it speaks of motion, so to jump to its end may be all that is meant.
    private static func mayOnlySetItsEnd(_ animation: CSSAnimation) -> Bool {
        animation.fillsForwards && animation.easing == nil
            && animation.iterationCount == 1
            && animation.source.animationValue.bareNumber == nil
    }

    private static func durationHint(for animation: CSSAnimation) -> String {
        guard let number = animation.source.animationValue.bareNumber else { return "add a time such as 2s" }
        return "\(number.spelling) is read as a count; write \(number.spelling)s"
    }
}
