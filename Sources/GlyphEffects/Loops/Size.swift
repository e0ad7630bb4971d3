import GlyphGraphics
import GlyphMotion
import GlyphScene
import GlyphSupport

extension Effect {
    /// The text springs to another font size and back, crisp all the way.
    public static func size(to size: Double? = nil, response: Double? = nil, damping: Double? = nil) -> Effect
    {
        Effect(.size, numbers: ["to-size": size, "response": response, "damping": damping])
    }
}

extension EffectDefinition {
    static let size = EffectDefinition(
        name: "size", kind: .loop, summary: "The text springs between two font sizes.",
        parameters: [Size.target, Size.response, Size.damping], defaultSize: 32, perform: Size.perform)
}

private enum Size {
    static let target = Parameter(
        "to-size", .fontSize, default: 2.25 * 34, shownAs: "2.25 × size", help: "The font size to spring to.")
    static let response = Parameter(
        "response", .positiveTime, default: 0.5, help: "The spring's natural period.")
    static let damping = Parameter(
        "damping", .positiveNumber, default: 0.5, help: "Damping fraction; below 1 overshoots.")

    static func perform(on stage: EffectContext) throws(Diagnostic) -> EffectOutput {
        // Browsers keep time in microseconds, so no stiffer spring looks any different.
        let spring = Spring(response: max(stage[response], 1e-6), dampingFraction: min(stage[damping], 1e12))
        let period = try stage.period(
            2 * spring.settlingTime, advice: "lower response, or bring damping nearer to 1")
        let factor = stage[target] / stage.size
        // Each leg is a fresh spring from rest.
        let scale = Track(from: 1) {
            Sprung(to: factor, in: spring.settlingTime, spring)
            Jump(to: factor)
            Sprung(to: 1, in: spring.settlingTime, spring)
            Jump(to: 1)
        }
        // A wide swing stops at nothing, and does not turn the text over.
        let curve = scale.curve { Vector(max($0, 0), max($0, 0)) }
        guard curve.breakpoints.count <= Curve.breakpointLimit else {
            throw Diagnostic(
                "the spring would swing past the limit of \(Curve.breakpointLimit.grouped) times",
                hint: "raise damping")
        }
        var block = Node(stage.layout.clusters.flatMap(\.glyphs), anchoredAt: stage.layout.box.center)
        block.timeline = Timeline([stage.looping(.scale, curve.extended(to: period))])
        return EffectOutput(nodes: [block], period: period)
    }
}
