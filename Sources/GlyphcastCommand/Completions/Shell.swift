import GlyphSettings
import GlyphSupport
import GlyphValidate

/// A shell, with the script that completes the program's words in it.
enum Shell: String, NamedChoice {
    case bash, zsh, fish

    var script: String {
        switch self {
        case .bash: Self.bashScript
        case .zsh: Self.zshScript
        case .fish: Command.all.map(Self.fishLines).joined()
        }
    }

    /// Bash passes the word being typed as `$2`, and the one before it as `$3`.
    private static var bashScript: String {
        """
        _glyphcast() {
            local words=
            ((COMP_CWORD > 1)) || words='\(Command.all.map(\.name).joined(separator: " "))'
            ((COMP_CWORD == 1)) || case "${COMP_WORDS[1]} $3" in
        \(Command.all.flatMap(bashCases).joined(separator: "\n"))
            esac
            mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
        }
        complete -o default -F _glyphcast glyphcast

        """
    }

    /// A case for the value of each option, and a last one for the options themselves.
    private static func bashCases(for command: Command) -> [String] {
        let completions = command.completions
        let valueCases = completions.filter { !$0.spec.isFlag }.map { completion in
            let patterns = completion.spellings.map { "'\(command.name) \($0)'" }
            return "        \(patterns.joined(separator: "|"))) words='\(completion.wordList)' ;;"
        }
        let optionNames = completions.map { "--" + $0.spec.name }.joined(separator: " ")
        return valueCases + ["        '\(command.name) '*) [[ $2 != -* ]] || words='\(optionNames)' ;;"]
    }

    private static var zshScript: String {
        let commands = Command.all.map { "\($0.name):\($0.summary)".shellQuoted }
        return """
            #compdef glyphcast
            if ((CURRENT == 2)); then
                local -a commands=(\(commands.joined(separator: "\n        ")))
                _describe command commands
                return
            fi
            shift words
            ((CURRENT--))
            case $words[1] in
            \(Command.all.map(zshCase).joined(separator: "\n"))
            esac

            """
    }

    private static func zshCase(for command: Command) -> String {
        let specs = command.completions.flatMap { completion in
            let description = completion.spec.help.map { "[]:\\".contains($0) ? "\\\($0)" : "\($0)" }.joined()
            let action = completion.spec.isFlag ? "" : ":\(completion.spec.name):\(zshValues(of: completion))"
            return completion.spellings.map { "*\($0)[\(description)]\(action)".shellQuoted }
        }
        let arguments = (specs + ["'*:argument:_files'"]).joined(separator: " \\\n        ")
        return "    \(command.name)) _arguments \(arguments) ;;"
    }

    private static func zshValues(of completion: Completion) -> String {
        if completion.words.isEmpty { return "_files" }
        return completion.takesFile ? "{compadd \(completion.wordList); _files}" : "(\(completion.wordList))"
    }

    private static func fishLines(for command: Command) -> String {
        var lines = [
            "complete -c glyphcast -n __fish_use_subcommand -f -a \(command.name) -d \(command.summary.shellQuoted)"
        ]
        for completion in command.completions {
            let spec = completion.spec
            var words = [
                "complete -c glyphcast -n '__fish_seen_subcommand_from \(command.name)' -l \(spec.name)"
            ]
            if let short = spec.short { words.append("-s \(short)") }
            // -r requires a value, and -x also keeps file names from being offered for it.
            if !spec.isFlag { words.append(completion.words.isEmpty || completion.takesFile ? "-r" : "-x") }
            if !completion.words.isEmpty { words.append("-a '\(completion.wordList)'") }
            words.append("-d \(spec.help.shellQuoted)")
            lines.append(words.joined(separator: " "))
        }
        return lines.map { $0 + "\n" }.joined()
    }
}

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
