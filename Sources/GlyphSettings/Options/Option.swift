/// An option that any heading takes, on the command line and in files alike.
package struct Option: Sendable {
    package enum Group: String, CaseIterable, Sendable {
        case motion = "Motion"
        case type = "Type"
        case paint = "Paint"
        case layout = "Layout"
        case output = "Output"
        case kit = "Kits"
    }

    package let group: Group
    package let spec: OptionSpec
    /// Checks a setting and stores it.
    package let apply: @Sendable (inout RenderRequest, Setting) throws -> Void

    init(
        _ group: Group, _ name: String, short: Character? = nil, _ value: OptionSpec.Value, _ help: String,
        apply: @escaping @Sendable (inout RenderRequest, Setting) throws -> Void = { _, _ in }
    ) {
        (self.group, spec, self.apply) = (group, OptionSpec(name, short: short, value, help), apply)
    }

    package static func named(_ name: String) -> Option? { all.first { $0.spec.name == name } }
}
