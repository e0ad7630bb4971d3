/// A heading and the way to write it, as worked out from options.
package struct Recipe: Sendable {
    package var heading = Heading([], effect: .bounce())
    package var export = Export()
    package var email = EmailKit.Options()

    package var kit = Kit.none
    /// The kinds of file that a site writes, if it lists them.
    package var formats: [Format]?

    /// Keys that only files have.
    static let fileKeys = ["text", "formats", "rows"]

    /// Applies the template, then `defaults`, then `own`. The number of texts is left to be checked.
    package init(_ own: [Setting], defaults: [Setting] = [], catalog: Catalog = Catalog()) throws(Problems) {
        var problems = Problems()
        var layers = [defaults, own]
        if let choice = own["template"] ?? defaults["template"],
            let template = problems.attempt(choice, { try catalog.template(choice) })
        {
            layers.insert(template.settings, at: 0)
        }
        let rowLayer = layers.lastIndex { $0["rows"]?.location != nil }
        self.init(
            layers: layers, direct: rowLayer == nil ? layers.count - 1 : nil, catalog: catalog,
            problems: &problems)
        if let rowLayer, case .file(let rows) = layers[rowLayer]["rows"]?.value {
            // A row overrides what stands beside `rows`, and is overridden by what overrides that.
            let shared = layers.map { $0.filter { $0.name != "text" } }
            for row in rows.items {
                guard let settings = problems.attempt({ try row.settings(for: "a row") }) else { continue }
                for key in [
                    "rows", "template", "background", "padding", "canvas", "repeat", "trigger", "formats",
                ].compactMap({ settings[$0] }) {
                    problems.add(
                        Diagnostic(
                            "\(key.name) belongs to the whole heading", hint: "move it out of the row",
                            at: key.location))
                }
                let stack = shared[...rowLayer] + [settings] + shared[(rowLayer + 1)...]
                heading.rows.append(
                    Recipe(layers: Array(stack), direct: rowLayer + 1, catalog: catalog, problems: &problems)
                        .heading)
            }
            if layers[rowLayer...].contains(where: { $0["text"] != nil }) { setTexts(heading.texts) }
            if problems.diagnostics.isEmpty {
                checkRows(take: own.filter { $0.location == nil }, problems: &problems)
            }
        }
        try problems.check()
    }

    /// Replaces the texts. Rows take one each, or all the rest if they change; rows left with none are dropped.
    package mutating func setTexts(_ texts: [String]) {
        var rest = texts[...]
        let count = heading.rows.count
        heading.texts = texts
        heading.rows = heading.rows.enumerated().compactMap { index, row in
            var row = row
            let spare = rest.count - (count - 1 - index)
            row.texts = Array(
                rest.prefix(index == count - 1 ? rest.count : row.texts.count > 1 ? max(spare, 2) : 1))
            rest = rest.dropFirst(row.texts.count)
            return row.texts.isEmpty ? nil : row
        }
    }

    package func checkTextCounts() throws(Diagnostic) {
        for part in heading.rows.isEmpty ? [heading] : heading.rows {
            try part.effect.definition.check(textCount: part.texts.count)
        }
    }

    /// - Parameter direct: The layer in which a parameter of another effect is an error, and is not just inherited.
    private init(layers: [[Setting]], direct: Int?, catalog: Catalog, problems: inout Problems) {
        let effects = layers.compactMap { $0["effect"] }.map { choice in
            problems.attempt(choice) { try catalog.effect(choice) }
        }
        // Without its effect, nothing can be said of a parameter.
        let effect = effects.last ?? heading.effect.definition
        if let effect { heading.effect = Effect(effect) }

        for (index, layer) in layers.enumerated() {
            for option in Option.all {
                if let setting = layer[option.spec.name] {
                    problems.attempt(setting) { try option.apply(&self, setting) }
                }
            }
            if let text = layer["text"], text.location != nil {
                problems.attempt(text) { heading.texts = try text.headingTexts() }
            }
            if let list = layer["formats"], list.location != nil {
                formats = problems.attempt(list) {
                    guard try !list.words().isEmpty else {
                        throw Diagnostic("formats is empty", hint: "list at least one, as in [svg]")
                    }
                    return try list.words().map { try Format(named: $0, kind: "format") }
                }
            }
            guard effect != nil else { continue }
            let strays = setParameters(from: layer, problems: &problems)
            for setting in strays {
                // The built-in effect files are parsed only if none of the others explains the name.
                var owners = (effects.compactMap { $0 } + EffectDefinition.builtIn).filter {
                    $0.parameter(named: setting.name) != nil
                }
                if owners.isEmpty {
                    owners = catalog.effects.filter { $0.parameter(named: setting.name) != nil }
                }
                if owners.isEmpty || index == direct {
                    problems.add(complaint(about: setting, owners: owners), isUsage: setting.location == nil)
                }
            }
        }
    }

    /// Sets the effect's parameters, and returns the settings that are neither those nor general options.
    private mutating func setParameters(from layer: [Setting], problems: inout Problems) -> [Setting] {
        Self.parameters(in: layer, problems: &problems).filter { setting in
            guard let parameter = heading.effect.definition.parameter(named: setting.name) else {
                return true
            }
            problems.attempt(setting) {
                heading.effect.arguments[parameter.name] = try parameter.parse(setting.text())
            }
            return false
        }
    }

    /// The settings that can only be meant for an effect.
    private static func parameters(in layer: [Setting], problems: inout Problems) -> [Setting] {
        layer.filter { Option.named($0.name) == nil && ($0.location == nil || !fileKeys.contains($0.name)) }
            + (problems.read(layer["set"]) { try $0.assignments() } ?? [])
    }

    /// A flag may be for any of the rows, but must be for one.
    private func checkRows(take flags: [Setting], problems: inout Problems) {
        let effects = heading.rows.map(\.effect.definition).uniqued(by: \.name)
        for flag in Self.parameters(in: flags, problems: &problems)
        where effects.allSatisfy({ $0.parameter(named: flag.name) == nil }) {
            problems.add(
                Diagnostic(
                    "\(flag.spelling) is not an option of \(effects.map(\.name).listed(with: "or"))",
                    hint: "see 'glyphcast effects'"), isUsage: true)
        }
    }

    private func complaint(about setting: Setting, owners: [EffectDefinition]) -> Diagnostic {
        let effect = heading.effect.definition
        let prefix = setting.location == nil ? "--" : ""
        let own = effect.parameters.map(\.name)
        guard owners.isEmpty else {
            return Diagnostic(
                "\(setting.spelling) is an option of \(owners[0].name), not of \(effect.name)",
                hint: "\(effect.name) takes "
                    + (own.isEmpty ? "none of its own" : own.map { prefix + $0 }.listed(with: "and")),
                at: setting.location)
        }
        guard Option.named(setting.name) == nil else {
            return Diagnostic(
                "\(effect.name) has no parameter \(setting.name.quoted) to set",
                hint: "give \(setting.spelling) by itself", at: setting.location)
        }
        let known = own + Option.all.map(\.spec.name) + (setting.location == nil ? ["output"] : Self.fileKeys)
        return Diagnostic(
            "unknown \(setting.location == nil ? "option" : "key") \(setting.spelling.quoted)",
            hint: Suggestion.hint(for: setting.name, in: known.filter { $0 != setting.name }, prefix: prefix)
                ?? "see 'glyphcast render --help'",
            at: setting.location)
    }
}
