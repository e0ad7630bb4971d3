extension SVGModel {
    /// The animations that a viewer who prefers reduced motion still sees move.
    struct RemainingMotion {
        var css: [CSSAnimation] = []
        var smil: [SMILAnimation] = []
    }

    /// Finds nothing if some of the styles are unknown, as those could stop any animation.
    func findMotionUnderReduction() -> RemainingMotion {
        guard !hasOutsideStyles, !budget.isSpent else { return RemainingMotion() }
        let visibility = Visibility(self, in: .reduced)
        let css = movingCSSAnimations().filter { visibility.isShown($0.element) }
        let smil = smilAnimations.filter { animation in
            guard let target = animation.target, visibility.isShown(target) else { return false }
            return animation.change?.isMotion ?? false
        }
        return RemainingMotion(css: css, smil: smil)
    }

    private func movingCSSAnimations() -> [CSSAnimation] {
        // Rules that apply only at times are counted, both those that start motion and those that stop it.
        let scenario = Scenario(reducesMotion: true, includesPossible: true)
        var movesBySignature: [CSSAnimation.Signature: Bool] = [:]
        return findCSSAnimations(in: scenario).filter { animation in
            if let moves = movesBySignature[animation.signature] { return moves }
            let moves = animation.changes(within: budget).contains(where: \.isMotion)
            movesBySignature[animation.signature] = moves
            return moves
        }
    }
}
