import GlyphSettings
import GlyphSupport
import GlyphValidate

/// One option as a shell completes it.
struct Completion {
    let spec: OptionSpec
    /// The words that may follow it; none if it takes a file, or any text.
    let words: [String]

    /// "--effect" and "-e".
    var spellings: [String] { ["--" + spec.name] + (spec.short.map { ["-\($0)"] } ?? []) }
    var wordList: String { words.joined(separator: " ") }

    /// Whether a file's name may follow it, beside the words.
    var takesFile: Bool {
        if case .file = spec.value { true } else { false }
    }

    init(_ spec: OptionSpec) {
        self.spec = spec
        if case .choice(let choices) = spec.value {
            words = choices
            return
        }
        switch spec.name {
        case "effect": words = Catalog.effectNames
        case "template": words = Catalog.templateNames
        case "ignore", "explain": words = Rule.all.map(\.name)
        default: words = []
        }
    }
}

extension Command {
    /// Every option that the command takes, those of the built-in effects too.
    var completions: [Completion] {
        let effectOptions = takesHeadingOptions ? Catalog().effectOptions : []
        let help = OptionSpec("help", .flag, "Shows the command's help.")
        return (fixedOptions + effectOptions + [help]).uniqued(by: \.name).map(Completion.init)
    }
}
