import GlyphGraphics
import GlyphSupport

/// One setting of an effect, with its name, range, default and help. It is also an option and a key in files.
package struct Parameter: Sendable {
    package enum Kind: Sendable {
        /// A default length is given for text of the reference size, and scales with the size.
        case number(Quantity, default: Double)
        /// The first choice is the default.
        case choice([String])
        case color(default: RGBA)
        /// Off unless it is given.
        case flag
        /// Any characters.
        case text(default: String)
    }

    package let name: String
    package let kind: Kind
    package let help: String
    /// The default, for people.
    package let defaultDescription: String

    private init(_ name: String, _ kind: Kind, defaultDescription: String, help: String) {
        self.name = name
        self.kind = kind
        self.help = help
        self.defaultDescription = defaultDescription
    }

    package init(
        _ name: String, _ quantity: Quantity, default value: Double, shownAs shown: String? = nil,
        help: String
    ) {
        self.init(
            name, .number(quantity, default: value), defaultDescription: shown ?? value.decimal(), help: help)
    }

    package init(_ name: String, choices: [String], help: String) {
        self.init(name, .choice(choices), defaultDescription: choices[0], help: help)
    }

    package init(_ name: String, color: RGBA, help: String) {
        self.init(name, .color(default: color), defaultDescription: Color.rgba(color).css, help: help)
    }

    package init(_ name: String, text: String, help: String) {
        self.init(name, .text(default: text), defaultDescription: text, help: help)
    }

    init(flag name: String, help: String) { self.init(name, .flag, defaultDescription: "false", help: help) }

    /// Reads a value as a user typed it.
    package func parse(_ text: String) throws(Diagnostic) -> Argument {
        switch kind {
        case .number(let quantity, _) where quantity.unit == .pixels:
            let length = try quantity.parseLength(text, for: name)
            guard !length.isFluid else {
                throw Diagnostic(
                    "\(name) cannot follow the viewport", hint: "give it in em, which follows the size",
                    option: name)
            }
            return length.plainPixels.map(Argument.number) ?? .length(length)
        case .number(let quantity, _):
            return .number(try quantity.parse(text, for: name))
        case .choice(let choices):
            guard let choice = choices.first(where: { $0.lowercased() == text.trimmed.lowercased() }) else {
                throw .unknown(name, text, among: choices)
            }
            return .choice(choice)
        case .color:
            return .paint(Paint(.solid(.rgba(try RGBA(css: text, for: name)))))
        case .flag:
            return .flag(try Bool(switch: text, for: name))
        case .text:
            return .text(text)
        }
    }
}

/// The value given for a parameter.
package enum Argument: Sendable {
    case number(Double)
    /// A length that is not given in px.
    case length(Length)
    case choice(String)
    /// Only a solid colour is sound.
    case paint(Paint)
    case flag(Bool)
    case text(String)
}
