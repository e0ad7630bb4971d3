import GlyphEffects
import GlyphSettings
import GlyphSupport

extension Command {
    static let effects = Command(
        name: "effects", usage: "[--json]", summary: "Lists the effects, with their parameters.",
        options: [.json]
    ) { arguments in
        try arguments.allowOperands(0)
        let effects = Catalog().effects
        guard try !arguments.flag("json") else {
            return try Console.print(JSON.array(effects.map(\.json)).text)
        }
        let entries = effects.map { effect in
            let options = effect.parameters.map(OptionSpec.init).map { ($0.synopsis, $0.help) }
            return "\(Console.Tint.strong.applied(to: effect.name, on: .output)): \(effect.summary)\n"
                + Help.table(options)
        }
        try Console.print(
            entries.joined(separator: "\n") + "\nDefault lengths are for 34 px text, and scale with --size.\n"
        )
    }
}

extension EffectDefinition {
    fileprivate var json: JSON {
        JSON([
            "name": JSON(name), "summary": JSON(summary), "kind": JSON(kind.rawValue),
            "minimumTexts": JSON(minimumTexts),
            "parameters": .array(parameters.map(\.json)),
        ])
    }
}

extension Parameter {
    fileprivate var json: JSON {
        switch kind {
        case .choice(let choices):
            JSON([
                "name": JSON(name), "type": JSON("choice"), "default": JSON(choices[0]),
                "choices": JSON(choices), "help": JSON(help),
            ])
        case .flag:
            JSON(["name": JSON(name), "type": JSON("flag"), "default": .bool(false), "help": JSON(help)])
        case .color:
            JSON([
                "name": JSON(name), "type": JSON("color"), "default": JSON(defaultDescription),
                "help": JSON(help),
            ])
        case .number(let quantity, let value):
            JSON([
                "name": JSON(name), "type": JSON("number"), "default": .number(value),
                "unit": JSON(quantity.unit.rawValue),
                "range": JSON(quantity.rangeDescription), "help": JSON(help),
            ])
        }
    }
}
