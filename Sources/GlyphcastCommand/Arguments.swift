import GlyphEffects
import GlyphSettings
import GlyphSupport

/// A command's arguments, sorted into operands and options.
struct Arguments {
    private(set) var operands: [String] = []
    /// The command's own options.
    private(set) var own: [Setting] = []
    /// The general options, and those that may belong to an effect.
    private(set) var heading: [Setting] = []
    private(set) var wantsHelp = false
    let job: Job

    /// - Parameter parameterNames: Options of the command whose long names belong to the effect this time.
    init(_ words: [String], for command: Command, job: Job, leavingToEffect parameterNames: [String] = [])
        throws(DiagnosticList)
    {
        self.job = job
        let specs = command.fixedOptions
        var rest = words[...]
        while let word = rest.popFirst() {
            if word == "--" {
                operands += rest
                return
            }
            guard let (name, attached) = try Self.option(in: word, specs: specs) else {
                operands.append(word)
                continue
            }
            if name == "help" {
                wantsHelp = true
                return
            }
            let isParameter = word.hasPrefix("--") && parameterNames.contains(name)
            let spec = isParameter ? nil : specs.first { $0.name == name }
            guard spec != nil || command.takesHeadingOptions else {
                throw .usage(
                    "unknown option \(("--" + name).quoted)",
                    hint: Suggestion.hint(for: name, in: specs.map(\.name), prefix: "--")
                        ?? "see 'glyphcast \(command.name) --help'")
            }
            // Of effects, only those written in Swift have options that take no value.
            let isFlag =
                (spec
                ?? EffectDefinition.builtIn.lazy.compactMap { $0.parameter(named: name) }.first.map(
                    OptionSpec.init))?.isFlag ?? false
            // A value may start with one dash, as a negative number does, but not with two.
            let value =
                attached ?? (isFlag ? "true" : rest.first?.hasPrefix("--") == false ? rest.popFirst() : nil)
            guard value != nil || spec == nil else {
                throw .usage("--\(name) needs a value", hint: spec.map { "write \($0.synopsis)" })
            }
            if !isParameter, command.options.contains(where: { $0.name == name }) {
                Self.add(value, to: name, in: &own)
            } else {
                Self.add(value, to: name, in: &heading)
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

    /// The operands as texts of a heading, with "-" read from standard input.
    func texts() throws -> [String] {
        guard operands.count(where: { $0 == "-" }) <= 1 else {
            throw DiagnosticList.usage("standard input can give only one text")
        }
        return try operands.map { operand in
            guard operand == "-" else { return operand.unescaped }
            let text = try String(
                savedText: job.inputs.readStandardInput(limit: 4 * Limits.textBytes), name: "standard input")
            return (text.last == "\n" ? String(text.dropLast()) : text).unescaped
        }
    }

    /// The heading options as they could be typed again, less those called `names`.
    func headingWords(omitting names: [String]) -> [String] {
        heading.filter { !names.contains($0.name) }.flatMap { setting in
            ((try? setting.texts()) ?? []).map { "--\(setting.name)=\($0)" }
        }
    }

    /// Refuses more than `count` operands.
    func allowOperands(_ count: Int) throws(DiagnosticList) {
        if operands.count > count { throw .usage("unexpected argument \(operands[count].quoted)") }
    }

    /// The long name and any attached value of an option; `nil` for an operand such as "-" or "-19".
    private static func option(in word: String, specs: [OptionSpec]) throws(DiagnosticList) -> (
        String, String?
    )? {
        if word.hasPrefix("--") {
            let parts = word.utf8.dropFirst(2).split(
                separator: UInt8(ascii: "="), maxSplits: 1, omittingEmptySubsequences: false
            )
            .map { String(decoding: $0, as: UTF8.self) }
            return (parts[0].lowercased(), parts.dropFirst().first)
        }
        guard word.first == "-", let letter = word.dropFirst().first, letter.isASCII, letter.isLetter else {
            return nil
        }
        if word == "-h" { return ("help", nil) }
        let tail = word.dropFirst(2)
        guard let spec = specs.first(where: { $0.short == letter }), tail.isEmpty || tail.first == "=" else {
            throw .usage(
                "unknown option \(word.quoted)",
                hint: Suggestion.hint(for: String(word.dropFirst()), in: specs.map(\.name), prefix: "--")
                    ?? "see --help, or put -- before a text that starts with a dash")
        }
        return (spec.name, tail.isEmpty ? nil : String(tail.dropFirst()))
    }

    private static func add(_ value: String?, to name: String, in settings: inout [Setting]) {
        var values = value.map { [$0] } ?? []
        if value != nil, case .arguments(let earlier) = settings[name]?.value { values = earlier + values }
        settings.removeAll { $0.name == name }
        settings.append(Setting(name, .arguments(values)))
    }
}
