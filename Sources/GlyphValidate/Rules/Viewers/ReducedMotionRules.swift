import GlyphMarkup
import GlyphSVGModel
import GlyphSupport

/// What still moves for a viewer who prefers reduced motion.
extension Rule {
    static let reducedMotion = Rule(
        "reduced-motion", .warning,
        why:
            "Motion makes some people ill, and they ask for less with prefers-reduced-motion. An occasional instant swap is not motion."
    ) { model, report in
        let motion = model.motionUnderReduction
        let motionGuard = motion.css.isEmpty ? nil : MotionGuard(model: model).fix
        for animation in motion.css {
            report(
                at: animation.source.offset,
                "\(animation.name.quoted) keeps moving for viewers who prefer reduced motion",
                hint: "declare it inside @media (prefers-reduced-motion: no-preference)", fix: motionGuard)
        }
        // One fix serves all SMIL animations, so they share one finding.
        guard let first = motion.smil.first else { return }
        let otherCount = motion.smil.count - 1
        let subject = otherCount == 0 ? "this animation keeps" : "this and \(otherCount) more animations keep"
        report(
            at: first.element.offset, "\(subject) moving for viewers who prefer reduced motion",
            hint: "under that query, hide what moves with display: none, and show a still copy")
    }

    static let reducedMotionIneffective = Rule(
        "reduced-motion-ineffective", .warning,
        why: "A rule meant to stop motion does nothing if it loses the cascade, or if the motion is SMIL."
    ) { model, report in
        guard model.sheet.rules.contains(where: \.condition.isOnlyForReducedMotion) else { return }
        let motion = model.motionUnderReduction
        for animation in motion.css {
            for stop in motionStops(on: animation.element, in: model) where stop !== animation.source {
                let property = stop.name == "animation" ? "animation-name" : stop.name
                let winner = model.cascade.winner(
                    property, shorthand: "animation", on: animation.element, in: .reduced)
                guard winner !== stop else { continue }
                report(
                    at: stop.offset,
                    "this loses to a stronger or later rule, so \(animation.name.quoted) keeps moving",
                    hint: "add !important")
            }
        }
        for animation in motion.smil {
            for case let element? in [animation.target, animation.element] {
                for stop in motionStops(on: element, in: model) {
                    report(
                        at: stop.offset, "\(stop.name) does not touch SMIL, which keeps moving",
                        hint: "hide what moves with display: none, and show a still copy")
                }
            }
        }
    }

    /// The animation declarations that reach an element only under reduced motion,
    /// and so are meant to stop it.
    private static func motionStops(on element: SourceElement, in model: SVGModel) -> [Declaration] {
        let rules = model.cascade.matches[element.index].map(\.rule).filter(
            \.condition.isOnlyForReducedMotion)
        return rules.flatMap(\.declarations).filter(\.isAnimationProperty)
    }
}
