import GlyphEffects
import GlyphHeading
import GlyphScene
import GlyphTypeset

extension Option {
    static let motionOptions: [Option] = [
        Option(
            .motion, "effect", short: "e", .one("NAME|FILE"),
            help: "How the text moves: a built-in effect or an effect file.",
            default: RenderRequest.defaultEffect.name, apply: leaveToRequestReader),
        Option(
            .motion, "template", .one("NAME|FILE"), scope: .wholeHeading,
            help: "A set of these options, which others override.", apply: leaveToRequestReader),
        Option(
            .motion, "set", .many("NAME=VALUE"), syntax: .numberList,
            help: "Sets a parameter of the effect. The parameter's name also works as an option.",
            apply: leaveToRequestReader),
        Option(
            .motion, NumberField.repeatCount.name, .one("forever|N"), scope: .wholeHeading,
            help: "How often it plays.", default: "forever, or 1 for an entrance"
        ) { request, setting in
            request.heading.repeats = try setting.repeatCount()
        },
        .choice(
            .motion, "trigger", \.heading.trigger, scope: .wholeHeading,
            help: "What starts it. Click and hover need inline SVG."),
        .optionalChoice(
            .motion, "split", \.heading.style.split,
            help: "What moves as one. Auto is clusters, with joined letters together."),
    ]

    /// Stores nothing. `RequestReader` reads these options itself, as they decide what other names mean.
    @Sendable private static func leaveToRequestReader(_: inout RenderRequest, _: Setting) {}
}
