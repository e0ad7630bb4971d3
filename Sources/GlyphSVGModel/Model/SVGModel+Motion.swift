extension SVGModel {
    /// The animations that a viewer who prefers reduced motion still sees move.
    package struct RemainingMotion {
        package var css: [CSSAnimation] = []
        package var smil: [SMILAnimation] = []
    }

    /// Finds nothing if some of the styles are unknown, as those could stop any animation.
    func findMotionUnderReduction() -> RemainingMotion {
        guard !hasOutsideStyles, !budget.isSpent else { return RemainingMotion() }
        let visibility = Visibility(self, in: .reduced)
        let css = movingCSSAnimations().filter { visibility.isShown($0.element) }
        let smil = smilAnimations.filter { animation in
            guard let target = animation.target, visibility.isShown(target) else { return false }
            return animation.change?.isMotion() ?? false
        }
        return RemainingMotion(css: css, smil: smil)
    }

    private func movingCSSAnimations() -> [CSSAnimation] {
        // Rules that apply only at times are counted, both those that start motion and those that stop it.
        let scenario = Scenario(reducesMotion: true, includesPossible: true)
        var answers: [CSSAnimation.Signature: [String?: Bool]] = [:]
        let conditions = sheet.rules.map(\.condition) + sheet.keyframes.values.joined().map(\.condition)
        let isAlwaysTheSame =
            conditions.allSatisfy { $0.normal == .yes && $0.reduced == .yes }
            && !cascade.matches.joined().contains { $0.certainty == .maybe }
        return (isAlwaysTheSame ? cssAnimations : findCSSAnimations(in: scenario)).filter { animation in
            let fades = animation.keyframes?.properties.contains("opacity") ?? false
            let opacity = fades ? cascade.value("opacity", on: animation.element)?.spelling : nil
            if let moves = answers[animation.signature]?[opacity] { return moves }
            let moves = animation.changes(within: budget).contains {
                $0.isMotion(ownOpacity: $0.property == "opacity" ? opacity : nil)
            }
            answers[animation.signature, default: [:]][opacity] = moves
            return moves
        }
    }
}
