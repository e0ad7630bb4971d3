import GlyphSupport

extension Rule {
    static let noDuration = Rule(
        "css-no-duration", .error,
        why:
            "A CSS animation lasts 0s unless it is given a time. The shorthand resets one that was set earlier."
    ) { model, report in
        guard !model.hasOutsideStyles else { return }
        // A dropped declaration may be the one that held the time, and it is reported already.
        let dropped = model.declarations.filter { $0.declaration.animationFault != nil }
        let excusedIndices = Set(dropped.flatMap(\.elements).map(\.index))
        for animation in model.cssAnimations where animation.keyframes != nil {
            if excusedIndices.contains(animation.element.index) { continue }
            guard takesNoTimeByMistake(animation, cascade: model.cascade) else { continue }
            report(
                at: animation.source.offset,
                "the animation \(animation.name.quoted) lasts 0s, so it never plays",
                hint: durationHint(for: animation))
        }
    }

    private static func takesNoTimeByMistake(_ animation: CSSAnimation, cascade: Cascade) -> Bool {
        func isDeclared(_ property: String) -> Bool {
            cascade.winner(property, on: animation.element, in: .possible) != nil
        }
        // An animation that follows a scroll timeline needs no time.
        guard let duration = animation.duration else { return !isDeclared("animation-timeline") }
        guard duration == .seconds(0) else { return false }
        // A zero time with a delay or a fill is a way to switch something on.
        if ["animation-delay", "animation-fill-mode", "animation-timeline"].contains(where: isDeclared) {
            return false
        }
        return animation.source.animationValue.items.allSatisfy { !$0.hasDelay && $0.fillMode == nil }
    }

    private static func durationHint(for animation: CSSAnimation) -> String {
        guard let number = animation.source.animationValue.bareNumber else { return "add a time such as 2s" }
        return "\(number.spelling) is read as a count; write \(number.spelling)s"
    }
}
