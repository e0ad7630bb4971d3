import GlyphHeading
import GlyphSupport

// Makes the options that only store one number or one choice.
extension Option {
    typealias Destination<Value> = WritableKeyPath<RenderRequest, Value> & Sendable

    /// An option with the name, unit and range of `field`.
    static func number(
        _ group: Group, _ field: NumberField,
        _ destination: Destination<Double>,
        scope: Scope = .row, help: String, default defaultValue: Double? = nil
    ) -> Option {
        Option(
            group, field.name, .number(field.quantity), scope: scope, help: help,
            default: defaultValue?.decimal()
        ) { request, setting in
            request[keyPath: destination] = try setting.number(field.quantity)
        }
    }

    /// An option for a length of the style, in any unit.
    static func length(
        _ group: Group, _ measure: Style.Measure, scope: Scope = .row, help: String,
        default defaultDescription: String? = nil
    ) -> Option {
        let field = measure.field
        return Option(
            group, field.name, .number(field.quantity), scope: scope, help: help, default: defaultDescription
        ) { request, setting in
            request.heading.style[measure] = try setting.length(field.quantity)
        }
    }

    /// An option for a number that is `nil` unless it is given, so its default is told in words.
    static func optionalNumber(
        _ group: Group, _ field: NumberField,
        _ destination: Destination<Double?>,
        scope: Scope = .row, help: String, default defaultDescription: String? = nil
    ) -> Option {
        Option(
            group, field.name, .number(field.quantity), scope: scope, help: help, default: defaultDescription
        ) { request, setting in
            request[keyPath: destination] = try setting.number(field.quantity)
        }
    }

    /// An option that takes the name of one case of an enumeration. The first case must be the default.
    static func choice<Choice: NamedChoice>(
        _ group: Group, _ name: String,
        _ destination: Destination<Choice>,
        scope: Scope = .row, help: String
    ) -> Option {
        Option(group, name, .choice(Choice.names), scope: scope, help: help) { request, setting in
            request[keyPath: destination] = try setting.choice()
        }
    }

    /// An option for a choice that is `nil` unless it is given.
    static func optionalChoice<Choice: NamedChoice>(
        _ group: Group, _ name: String,
        _ destination: Destination<Choice?>,
        scope: Scope = .row, help: String
    ) -> Option {
        Option(group, name, .choice(Choice.names), scope: scope, help: help) { request, setting in
            request[keyPath: destination] = try setting.choice() as Choice
        }
    }
}
