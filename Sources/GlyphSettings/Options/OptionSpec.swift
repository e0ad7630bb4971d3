import GlyphEffects

/// What an option is called and what it takes. Parsing, help, completions and the reference all read this.
package struct OptionSpec: Sendable {
    package enum Value: Sendable {
        /// Nothing on the command line; true or false in a file.
        case flag
        /// A value, with the word that stands for it in help.
        case one(String)
        /// A value that may be given several times.
        case many(String)
        /// One of these words; the first is the default.
        case choice([String])
    }

    package let name: String
    package let short: Character?
    package let value: Value
    package let help: String

    package init(_ name: String, short: Character? = nil, _ value: Value, _ help: String) {
        (self.name, self.short, self.value, self.help) = (name, short, value, help)
    }

    /// The option of an effect's parameter.
    package init(_ parameter: Parameter) {
        switch parameter.kind {
        case .choice(let choices):
            self.init(parameter.name, .choice(choices), parameter.help)
        case .flag:
            self.init(parameter.name, .flag, parameter.help)
        case .color:
            self.init(
                parameter.name, .one("COLOR"), "\(parameter.help) Default: \(parameter.defaultDescription).")
        case .number(let quantity, _):
            let word = [.seconds: "TIME", .pixels: "PX"][quantity.unit] ?? "N"
            self.init(
                parameter.name, .one(word), "\(parameter.help) Default: \(parameter.defaultDescription).")
        }
    }

    package var isFlag: Bool { if case .flag = value { true } else { false } }

    /// "-e, --effect NAME".
    package var synopsis: String {
        let argument =
            switch value {
            case .flag: ""
            case .one(let word), .many(let word): " " + word
            case .choice(let choices): " " + choices.joined(separator: "|")
            }
        return (short.map { "-\($0), " } ?? "") + "--" + name + argument
    }
}
