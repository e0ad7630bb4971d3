import GlyphScene
import GlyphSupport
import GlyphTypeset

/// A kind of motion, with its settings.
///
/// Times are in seconds and lengths in px. A setting left `nil` takes its default; a default length scales
/// with the font size. Settings are checked when the heading is rendered.
public struct Effect: Sendable {
    package let definition: EffectDefinition
    package var arguments: [String: Argument]
    /// What the effect's file says that may not be what was meant.
    package var fileWarnings: [Diagnostic] = []

    package init(_ definition: EffectDefinition, numbers: [String: Double?] = [:]) {
        self.definition = definition
        arguments = numbers.compactMapValues { $0.map(Argument.number) }
    }

    /// The effect's name, as the command spells it.
    public var name: String { definition.name }

    /// Sets the texts and moves them.
    package func perform(
        _ texts: [String], with typesetter: any Typesetter, size: Double, split: Split?, playback: Playback,
        sharedPeriod: Double? = nil
    ) throws(Diagnostic) -> (performance: EffectOutput, layouts: [TextLayout]) {
        try definition.check(textCount: texts.count)
        for parameter in definition.parameters {
            if case .number(let quantity, _) = parameter.kind,
                case .number(let value) = arguments[parameter.name]
            {
                try quantity.check(value, for: parameter.name)
            }
        }
        var stage = try EffectContext(
            texts, effect: self, typesetter: typesetter, size: size, split: split, playback: playback)
        stage.sharedPeriod = sharedPeriod
        return (try definition.perform(stage), stage.layouts)
    }
}

extension EffectDefinition {
    /// The effects that are written in Swift.
    package static let builtIn: [EffectDefinition] = [
        .bounce, .wave, .size, .transition, .typewriter, .draw, .morph, .roll, .still,
    ]
}
