import GlyphSupport

/// A kind of motion, with its settings.
///
/// Times are in seconds and lengths in px. A setting left `nil` takes its default; a default length scales
/// with the font size. Settings are checked when the heading is rendered.
public struct Effect: Sendable {
    package let definition: EffectDefinition
    /// The values that were given, by the parameter's name.
    package var arguments: [String: Argument] = [:]
    /// What the effect's file says that may not be what was meant.
    package var fileWarnings: [Diagnostic] = []

    package init(_ definition: EffectDefinition) { self.definition = definition }

    /// An effect with values for some of its numeric parameters. One that is `nil` keeps its default.
    init(_ definition: EffectDefinition, numbers: KeyValuePairs<Parameter, Double?>) {
        self.definition = definition
        for (parameter, value) in numbers { arguments[parameter.name] = value.map(Argument.number) }
    }

    /// The effect's name, as the command spells it.
    public var name: String { definition.name }

    /// Refuses a number that is out of its parameter's range.
    package func checkArguments() throws(Diagnostic) {
        for parameter in definition.parameters {
            guard case .number(let quantity, _) = parameter.kind,
                case .number(let value) = arguments[parameter.name]
            else { continue }
            try quantity.check(value, for: parameter.name)
        }
    }
}
