extension Document {
    /// The animations that a viewer who prefers reduced motion still sees move.
    func findMotionUnderReduction() -> (css: [CSSAnimation], smil: [SMILAnimation]) {
        guard !hasOutsideStyles, !budget.isSpent else { return ([], []) }
        let visibility = Visibility(self, in: .reduced)
        // What a possible rule starts counts, but not if a possible rule stops it: then it cannot be told.
        var verdicts: [[Double]: Bool] = [:]
        let css = animations(in: Scenario(reducesMotion: true, includesPossible: true)).filter { animation in
            let moves =
                verdicts[animation.signature] ?? animation.changes(within: budget).contains(where: \.isMotion)
            verdicts[animation.signature] = moves
            return moves && visibility.isShown(animation.element)
        }
        return (
            css,
            smil.filter { $0.target.map { visibility.isShown($0) } == true && $0.change?.isMotion == true }
        )
    }
}
