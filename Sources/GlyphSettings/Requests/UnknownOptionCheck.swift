import GlyphEffects
import GlyphHeading
import GlyphSupport

/// Finds the settings that are not general options, and that no effect in use takes.
struct UnknownOptionCheck {
    private let catalog: Catalog
    /// The effects that the settings name, even those that are overridden.
    private var namedEffects: [EffectDefinition] = []
    /// Once an effect has failed to load, any name might be one of its parameters.
    private var hasFaultyEffect = false

    init(catalog: Catalog, layers: [Layer]) {
        self.catalog = catalog
        for layer in layers { noteEffect(in: layer) }
    }

    /// Learns of the effect that a layer names.
    mutating func noteEffect(in layer: Layer) {
        guard let choice = layer["effect"] else { return }
        if let effect = try? catalog.effect(choice) {
            namedEffects.append(effect)
        } else {
            hasFaultyEffect = true
        }
    }

    /// Reports each setting of the layer that is of use to none of the `headings`.
    ///
    /// - Parameter isInherited: Whether the layer serves other headings too, and so may hold parameters of
    ///   other effects.
    func refuse(
        _ layer: Layer, unlessFor headings: [Heading], isInherited: Bool, problems: inout DiagnosticList
    ) {
        guard !hasFaultyEffect else { return }
        let effectsInUse = headings.map(\.effect.definition)
        for setting in layer.effectSettings(problems: &problems) {
            if effectsInUse.contains(where: { $0.takes(setting) }) { continue }
            let owner = effect(taking: setting)
            if owner != nil, isInherited { continue }
            let complaint = Self.complaint(
                about: setting, ownedBy: owner, givenTo: effectsInUse.uniqued(by: \.name))
            problems.add(complaint, isUsage: !setting.isFromFile)
        }
    }

    /// Any effect that has a parameter of the setting's name.
    private func effect(taking setting: Setting) -> EffectDefinition? {
        let loadedEffects = namedEffects + EffectDefinition.builtIn
        if let effect = loadedEffects.first(where: { $0.takes(setting) }) { return effect }
        // This parses every built-in effect file, so it comes last.
        return catalog.effects.first { $0.takes(setting) }
    }

    private static func complaint(
        about setting: Setting, ownedBy owner: EffectDefinition?, givenTo effects: [EffectDefinition]
    ) -> Diagnostic {
        let effectNames = effects.map(\.name).listed(with: "or")
        let parameterNames = effects.flatMap(\.parameters).map(\.name).uniqued { $0 }
        if let owner {
            let spellings = parameterNames.map { setting.prefix + $0 }
            let taken = spellings.isEmpty ? "none of its own" : spellings.listed(with: "and")
            return Diagnostic(
                "\(setting.spelling) is an option of \(owner.name), not of \(effectNames)",
                hint: "\(effectNames) takes \(taken)", at: setting.location)
        }
        // A general option gets here only from inside a `set`.
        if Option.named(setting.name) != nil {
            return Diagnostic(
                "\(effectNames) has no parameter \(setting.name.quoted) to set",
                hint: "give \(setting.spelling) by itself", at: setting.location)
        }
        return unknownName(of: setting, parameterNames: parameterNames)
    }

    private static func unknownName(of setting: Setting, parameterNames: [String]) -> Diagnostic {
        let noun = setting.isFromFile ? "key" : "option"
        let message = "unknown \(noun) \(setting.spelling.quoted)"

        // Beside the options, a file has keys of its own, and a caller has a place to write to.
        let otherNames = setting.isFromFile ? FileKey.allCases.map(\.rawValue) : ["output"]
        let knownNames = parameterNames + Option.all.map(\.spec.name) + otherNames
        let candidates = knownNames.filter { $0 != setting.name }
        if let suggestion = Suggestion.hint(for: setting.name, in: candidates, prefix: setting.prefix) {
            return Diagnostic(message, hint: suggestion, at: setting.location)
        }
        return Diagnostic(
            message, hint: "see the list of options", remedy: .listOptions, at: setting.location)
    }
}

extension EffectDefinition {
    fileprivate func takes(_ setting: Setting) -> Bool { parameter(named: setting.name) != nil }
}
