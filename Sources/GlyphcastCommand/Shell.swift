import GlyphSettings
import GlyphSupport

/// A shell, with the script that completes the program's words in it.
enum Shell: String, NamedChoice {
    case bash, zsh, fish

    var script: String {
        switch self {
        case .bash: Self.bashScript
        case .zsh: Self.zshScript
        case .fish: Self.fishScript
        }
    }

    private static var bashScript: String {
        let cases = Command.all.flatMap { command in
            let options = command.completions
            let values = options.filter { !$0.spec.isFlag }.map { spec, words in
                let patterns = (["--" + spec.name] + (spec.short.map { ["-\($0)"] } ?? [])).map {
                    "'\(command.name) \($0)'"
                }
                return
                    "        \(patterns.joined(separator: "|"))) words='\(words.joined(separator: " "))' ;;"
            }
            return values + [
                "        '\(command.name) '*) [[ $2 != -* ]] || words='\(options.map { "--" + $0.spec.name }.joined(separator: " "))' ;;"
            ]
        }
        return """
            _glyphcast() {
                local words=
                ((COMP_CWORD > 1)) || words='\(Command.all.map(\.name).joined(separator: " "))'
                ((COMP_CWORD == 1)) || case "${COMP_WORDS[1]} $3" in
            \(cases.joined(separator: "\n"))
                esac
                mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
            }
            complete -o default -F _glyphcast glyphcast

            """
    }

    private static var zshScript: String {
        func described(_ text: String) -> String {
            text.map { "[]:\\".contains($0) ? "\\\($0)" : "\($0)" }.joined()
        }
        let cases = Command.all.map { command in
            let specs = command.completions.flatMap { spec, words in
                let list = words.joined(separator: " ")
                let source =
                    words.isEmpty ? "_files" : spec.takesFile ? "{compadd \(list); _files}" : "(\(list))"
                let action = spec.isFlag ? "" : ":\(spec.name):\(source)"
                return (["--" + spec.name] + (spec.short.map { ["-\($0)"] } ?? [])).map {
                    "*\($0)[\(described(spec.help))]\(action)".shellQuoted
                }
            }
            return
                "    \(command.name)) _arguments \((specs + ["'*:argument:_files'"]).joined(separator: " \\\n        ")) ;;"
        }
        return """
            #compdef glyphcast
            if ((CURRENT == 2)); then
                local -a commands=(\(Command.all.map { "\($0.name):\($0.summary)".shellQuoted }.joined(separator: "\n        ")))
                _describe command commands
                return
            fi
            shift words
            ((CURRENT--))
            case $words[1] in
            \(cases.joined(separator: "\n"))
            esac

            """
    }

    private static var fishScript: String {
        Command.all.flatMap { command in
            [
                "complete -c glyphcast -n __fish_use_subcommand -f -a \(command.name) -d \(command.summary.shellQuoted)\n"
            ]
                + command.completions.map { spec, words in
                    let value =
                        spec.isFlag
                        ? ""
                        : words.isEmpty
                            ? " -r" : " \(spec.takesFile ? "-r" : "-x") -a '\(words.joined(separator: " "))'"
                    return
                        "complete -c glyphcast -n '__fish_seen_subcommand_from \(command.name)' -l \(spec.name)"
                        + (spec.short.map { " -s \($0)" } ?? "") + "\(value) -d \(spec.help.shellQuoted)\n"
                }
        }.joined()
    }
}

extension OptionSpec {
    fileprivate var takesFile: Bool {
        if case .one(let word) = value { word.hasSuffix("FILE") } else { false }
    }
}
