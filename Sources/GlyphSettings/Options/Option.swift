import GlyphEffects
import GlyphMotionTree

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
}
