import GlyphHeading
import GlyphSupport

/// An option that any heading takes, on the command line and in files alike. ``all`` is the table of them.
package struct Option: Sendable {
    /// The section of the help that lists an option.
    package enum Group: String, CaseIterable, Sendable {
        case motion = "Motion"
        case type = "Type"
        case paint = "Paint"
        case layout = "Layout"
        case output = "Output"
        case kit = "Kits"
    }

    /// What an option applies to in a banner of several rows.
    package enum Scope: Sendable {
        /// Each row may have a value of its own.
        case row
        /// A row may not set it.
        case wholeHeading
    }

    package let group: Group
    package let spec: OptionSpec
    package let scope: Scope
    let syntax: ValueSyntax
    var needs: [Need] = []
    /// Checks a setting and stores it.
    package let apply: @Sendable (inout RenderRequest, Setting) throws -> Void

    /// - Parameter defaultDescription: What holds when the option is not given, for the end of the help.
    init(
        _ group: Group, _ name: String, short: Character? = nil, _ value: OptionSpec.Value,
        scope: Scope = .row, syntax: ValueSyntax = .plain, help: String,
        default defaultDescription: String? = nil,
        apply: @escaping @Sendable (inout RenderRequest, Setting) throws -> Void
    ) {
        self.group = group
        spec = OptionSpec(name, short: short, value, help, default: defaultDescription)
        self.scope = scope
        self.syntax = syntax
        self.apply = apply
    }

    /// Every general option. Within one source of settings they are applied in this order.
    package static let all: [Option] =
        motionOptions + typeOptions + paintOptions + layoutOptions + outputOptions + kitOptions

    package static func named(_ name: String) -> Option? { all.first { $0.spec.name == name } }

    // MARK: Options that only store one number or one choice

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
