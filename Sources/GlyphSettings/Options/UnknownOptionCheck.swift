import GlyphEffects
import GlyphHeading
import GlyphSupport

/// Finds the settings that are no general option, and that no effect in use takes.
struct UnknownOptionCheck {
    private let catalog: Catalog
    /// The effects that the settings name, even those that are overridden.
    private var named: [EffectDefinition] = []
    /// Once an effect has failed to load, nothing can be said of any parameter.
    private var isBlind = false

    init(catalog: Catalog, layers: [[Setting]]) {
        self.catalog = catalog
        for layer in layers { note(layer) }
    }

    /// Learns of the effect that a layer names.
    mutating func note(_ layer: [Setting]) {
        guard let choice = layer["effect"] else { return }
        if let effect = try? catalog.effect(choice) { named.append(effect) } else { isBlind = true }
    }

    /// - Parameter isDirect: Whether a parameter of some other effect is an error too, and is not just inherited.
    func refuse(
        _ layer: [Setting], unlessFor headings: [Heading], isDirect: Bool, problems: inout DiagnosticList
    ) {
        guard !isBlind else { return }
        for setting in layer.effectSettings(problems: &problems) {
            func takes(_ effect: EffectDefinition) -> Bool { effect.parameter(named: setting.name) != nil }
            guard !headings.contains(where: { takes($0.effect.definition) }) else { continue }
            // The built-in effect files are parsed only if none of the others explains the name.
            let owner =
                (named + EffectDefinition.builtIn).first(where: takes) ?? catalog.effects.first(where: takes)
            guard owner == nil || isDirect else { continue }
            let effects = headings.map(\.effect.definition).uniqued(by: \.name)
            problems.add(
                Self.complaint(about: setting, of: owner, givenTo: effects), isUsage: setting.location == nil)
        }
    }

    private static func complaint(
        about setting: Setting, of owner: EffectDefinition?, givenTo effects: [EffectDefinition]
    ) -> Diagnostic {
        let prefix = setting.location == nil ? "--" : ""
        let (name, own) = (
            effects.map(\.name).listed(with: "or"), effects.flatMap(\.parameters).map(\.name).uniqued { $0 }
        )
        if let owner {
            return Diagnostic(
                "\(setting.spelling) is an option of \(owner.name), not of \(name)",
                hint: "\(name) takes "
                    + (own.isEmpty ? "none of its own" : own.map { prefix + $0 }.listed(with: "and")),
                at: setting.location)
        }
        guard Option.named(setting.name) == nil else {
            return Diagnostic(
                "\(name) has no parameter \(setting.name.quoted) to set",
                hint: "give \(setting.spelling) by itself", at: setting.location)
        }
        let known =
            own + Option.all.map(\.spec.name)
            + (setting.location == nil ? ["output"] : RenderRequest.fileKeys)
        let suggestion = Suggestion.hint(
            for: setting.name, in: known.filter { $0 != setting.name }, prefix: prefix)
        return Diagnostic(
            "unknown \(setting.location == nil ? "option" : "key") \(setting.spelling.quoted)",
            hint: suggestion ?? "see the list of options", remedy: suggestion == nil ? .listOptions : nil,
            at: setting.location)
    }
}
