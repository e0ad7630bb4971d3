import GlyphEffects
import GlyphPublish
import GlyphSettings
import GlyphSupport

/// A command's arguments, sorted into operands and options.
struct Arguments {
    /// A word that names an option: its long name in lower case, and what follows "=" in the same word.
    private typealias OptionWord = (name: String, attachedValue: String?)

    private(set) var operands: [String] = []
    /// Whether `--` says that what follows is meant as it stands.
    private(set) var hasEndOfOptions = false
    /// The command's own options.
    private(set) var own: [Setting] = []
    /// The general options, and those that may belong to an effect.
    private(set) var heading: [Setting] = []
    private(set) var wantsHelp = false
    let job = Job()

    init(_ words: [String], for command: Command) throws(DiagnosticList) {
        let specs = command.fixedOptions
        var rest = words[...]
        while let word = rest.popFirst() {
            if word == "--" {
                operands += rest
                hasEndOfOptions = !rest.isEmpty
                return
            }
            guard let option = try Self.option(in: word, specs: specs) else {
                operands.append(word)
                continue
            }
            if option.name == "help" {
                wantsHelp = true
                return
            }
            let spec = specs.first { $0.name == option.name }
            guard spec != nil || command.takesHeadingOptions else {
                throw Self.unknownOption(option.name, of: command)
            }
            let value = try Self.takeValue(of: option, spec: spec, from: &rest)
            if command.options.contains(where: { $0.name == option.name }) {
                Self.add(value, to: option.name, in: &own)
            } else {
                Self.add(value, to: option.name, in: &heading)
            }
        }
    }

    /// The value of one of the command's own options. A fault in it is a fault of the command line.
    func value<Value>(_ name: String, _ read: (Setting) throws -> Value) throws(DiagnosticList) -> Value? {
        var problems = DiagnosticList()
        let value = problems.read(own[name], with: read)
        try problems.check()
        return value
    }

    func text(_ name: String) throws(DiagnosticList) -> String? { try value(name) { try $0.text() } }
    func flag(_ name: String) throws(DiagnosticList) -> Bool { try value(name) { try $0.flag() } ?? false }

    /// Refuses more than `count` operands.
    func allowOperands(_ count: Int) throws(DiagnosticList) {
        if operands.count > count { throw .usage("unexpected argument \(operands[count].quoted)") }
    }

    /// `nil` for an operand, such as "-" or "-19".
    private static func option(in word: String, specs: [OptionSpec]) throws(DiagnosticList) -> OptionWord? {
        if word.hasPrefix("--") {
            // The split is by bytes, as "=" and a combining mark after it would be one character.
            let parts = word.utf8.dropFirst(2)
                .split(separator: UInt8(ascii: "="), maxSplits: 1, omittingEmptySubsequences: false)
                .map { String(decoding: $0, as: UTF8.self) }
            return OptionWord(
                name: parts[0].lowercased(), attachedValue: parts.dropFirst().first)
        }
        guard word.first == "-", let letter = word.dropFirst().first, letter.isASCII, letter.isLetter else {
            return nil
        }
        if word == "-h" { return OptionWord(name: "help", attachedValue: nil) }
        let tail = word.dropFirst(2)
        guard let spec = specs.first(where: { $0.short == letter }), tail.isEmpty || tail.first == "=" else {
            let suggestion = Suggestion.hint(
                for: String(word.dropFirst()), in: specs.map(\.name), prefix: "--")
            throw .usage(
                "unknown option \(word.quoted)",
                hint: suggestion ?? "see --help, or put -- before a text that starts with a dash")
        }
        return OptionWord(
            name: spec.name, attachedValue: tail.isEmpty ? nil : String(tail.dropFirst()))
    }

    /// - Parameter spec: `nil` for an option that may be an effect's. It is checked later, and may lack a value here.
    private static func takeValue(
        of option: OptionWord, spec: OptionSpec?, from rest: inout ArraySlice<String>
    ) throws(DiagnosticList) -> String? {
        if let value = option.attachedValue { return value }
        if spec?.isFlag ?? isFlagOfEffect(option.name) { return "true" }
        // A value may start with one dash, as a negative number does, but not with two.
        if let next = rest.first, !next.hasPrefix("--") { return rest.popFirst() }
        guard let spec else { return nil }
        throw .usage("--\(option.name) needs a value", hint: "write \(spec.synopsis)")
    }

    /// Of effects, only those written in Swift have options that take no value.
    private static func isFlagOfEffect(_ name: String) -> Bool {
        let parameter = EffectDefinition.builtIn.lazy.compactMap { $0.parameter(named: name) }.first
        if case .flag = parameter?.kind { return true }
        return false
    }

    private static func unknownOption(_ name: String, of command: Command) -> DiagnosticList {
        let suggestion = Suggestion.hint(for: name, in: command.fixedOptions.map(\.name), prefix: "--")
        return .usage(
            "unknown option \(("--" + name).quoted)",
            hint: suggestion ?? "see 'glyphcast \(command.name) --help'")
    }

    /// An option that is given again gathers its values, and moves to the end.
    private static func add(_ value: String?, to name: String, in settings: inout [Setting]) {
        var values = value.map { [$0] } ?? []
        if value != nil, case .arguments(let earlier) = settings[name]?.value { values = earlier + values }
        settings.removeAll { $0.name == name }
        settings.append(Setting(flag: name, values: values))
    }
}

extension Setting {
    /// An option as the command line gives it.
    init(flag name: String, values: [String]) { self.init(flag: name, values: values, prefix: "--") }
}
