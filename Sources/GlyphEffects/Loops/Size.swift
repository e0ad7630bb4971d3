import GlyphGraphics
import GlyphMotion
import GlyphMotionTree
import GlyphScene
import GlyphSupport

extension Effect {
    /// The text springs to another font size and back, crisp all the way.
    public static func size(to size: Double? = nil, response: Double? = nil, damping: Double? = nil) -> Effect
    {
        Effect(.size, numbers: [Size.target: size, Size.response: response, Size.damping: damping])
    }
}

extension EffectDefinition {
    static let size = EffectDefinition(
        name: "size", kind: .loop, summary: "The text springs between two font sizes.",
        parameters: [Size.target, Size.response, Size.damping], defaultSize: 32, perform: Size.perform)
}

private enum Size {
    static let usualGrowth = 2.25
    static let target = Parameter(
        "to-size", .fontSize, default: usualGrowth * referenceFontSize,
        shownAs: "\(usualGrowth.decimal()) × size",
        help: "The font size to spring to.")
    static let response = Parameter(
        "response", .positiveTime, default: 0.5, help: "The spring's natural period.")
    static let damping = Parameter(
        "damping", .positiveNumber, default: 0.5, help: "Damping fraction; below 1 overshoots.")

    static func perform(in context: EffectContext) throws(Diagnostic) -> EffectOutput {
        // Browsers keep time in microseconds, so no stiffer spring looks any different.
        let spring = Spring(
            response: max(context[response], 1e-6), dampingFraction: min(context[damping], 1e12))
        let period = try context.period(
            2 * spring.settlingTime, advice: "lower response, or bring damping nearer to 1")
        let growth = context[target] / context.fontSize
        // The way back takes what rounding adds to the period, since a rest that short would only cost a keyframe.
        let wayBack = min(period - spring.settlingTime, spring.settlingTime + context.pacing.tick)
        // Each leg is a fresh spring from rest.
        let scale = Track(from: 1) {
            Sprung(to: growth, in: spring.settlingTime, spring)
            Jump(to: growth)
            Sprung(to: 1, in: wayBack, spring)
            Jump(to: 1)
        }
        // A wide swing shrinks the text to nothing at most, and never turns it over.
        let curve = scale.curve { factor in Vector(max(factor, 0), max(factor, 0)) }
        guard curve.breakpoints.count <= Curve.breakpointLimit else {
            throw Diagnostic(
                "the spring would swing past the limit of \(Curve.breakpointLimit.grouped) times",
                hint: "raise damping")
        }
        let motion = Motion(timeline: Timeline([context.looping(.scale, curve.extended(to: period))]))
        let whole = context.text.motionOfWhole(about: context.text.layout.box.center, motion)
        return EffectOutput(units: [whole], period: period)
    }
}
