import GlyphGraphics
import GlyphSupport

/// One setting of an effect. It is also an option of the command and a key in files.
package struct Parameter: Sendable {
    package enum Kind: Sendable {
        /// A default length is given for 34 px text, and scales with the size.
        case number(Quantity, default: Double)
        /// The first choice is the default.
        case choice([String])
        case color(default: RGBA)
        /// Off unless it is given.
        case flag
    }

    package let name: String
    package let kind: Kind
    package let help: String
    /// The default, for people.
    package let defaultDescription: String

    package init(
        _ name: String, _ quantity: Quantity, default value: Double, shownAs shown: String? = nil,
        help: String
    ) {
        (self.name, kind, self.help) = (name, .number(quantity, default: value), help)
        defaultDescription = shown ?? value.decimal()
    }

    package init(_ name: String, choices: [String], help: String) {
        (self.name, kind, self.help) = (name, .choice(choices), help)
        defaultDescription = choices[0]
    }

    package init(_ name: String, color: RGBA, help: String) {
        (self.name, kind, self.help, defaultDescription) = (
            name, .color(default: color), help, Color.rgba(color).css
        )
    }

    init(flag name: String, help: String) {
        (self.name, kind, self.help, defaultDescription) = (name, .flag, help, "false")
    }

    /// Reads a value as a user typed it.
    package func parse(_ text: String) throws(Diagnostic) -> Argument {
        switch kind {
        case .number(let quantity, _):
            return .number(try quantity.parse(text, for: name))
        case .choice(let choices):
            guard let choice = choices.first(where: { $0.lowercased() == text.trimmed.lowercased() }) else {
                throw .unknown(name, text, among: choices)
            }
            return .choice(choice)
        case .color:
            return .color(try RGBA(css: text, for: name))
        case .flag:
            return .flag(try Bool(switch: text, for: name))
        }
    }
}

/// The value given for a parameter.
package enum Argument: Sendable {
    case number(Double)
    case choice(String)
    case color(RGBA)
    case flag(Bool)
}
