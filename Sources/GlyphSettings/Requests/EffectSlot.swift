import GlyphEffects
import GlyphHeading
import GlyphSupport

/// A place that an effect has in a heading's sequence. The raw value is the option that fills it.
enum EffectSlot: String, CaseIterable {
    case main = "effect"
    case entrance = "enter"
    case exit

    /// The slot whose effect a setting such as `enter.stagger` is meant for.
    init(ofParameter name: String) {
        self = [.entrance, .exit].first { name.hasPrefix($0.parameterPrefix) } ?? .main
    }

    /// What stands before the names of the effect's parameters.
    var parameterPrefix: String { self == .main ? "" : rawValue + "." }

    /// The setting of a layer that names the effect. That of an entrance or an exit may be within a mapping.
    func choice(in layer: Layer) -> Setting? {
        guard let setting = layer[option: rawValue] else { return nil }
        guard self != .main, setting.yaml?.isMapping == true else { return setting }
        return (try? setting.children())?[Self.main.rawValue]
    }

    /// The other keys of a mapping such as `enter: {effect: rise, stagger: 20ms}`, under their whole names.
    func parameterSettings(in layer: Layer) throws(Diagnostic) -> [Setting] {
        guard self != .main, let setting = layer[option: rawValue], setting.yaml?.isMapping == true else {
            return []
        }
        return try setting.children().filter { $0.name != Self.main.rawValue }.map { child in
            Setting(parameterPrefix + child.name, child.value, origin: child.origin)
        }
    }

    /// The effect that a setting names, if it can fill the slot.
    func definition(chosenBy setting: Setting, in catalog: Catalog) throws -> EffectDefinition {
        let name = try setting.text()
        let isFile = Catalog.path(namedBy: name, in: setting, builtInNames: Catalog.effectNames) != nil
        if self != .main, !isFile, !Catalog.effectNames.contains(name.trimmed.lowercased()) {
            let entrances = catalog.effects.filter { $0.kind == .entrance }.map(\.name)
            throw Diagnostic.unknown(self == .exit ? "exit" : "entrance", name, among: entrances)
        }
        let definition = try catalog.effect(
            Setting(Self.main.rawValue, setting.value, origin: setting.origin))
        if self == .entrance { try definition.checkCanEnter() }
        if self == .exit { try definition.checkCanExit() }
        return definition
    }
}

extension Heading {
    subscript(slot: EffectSlot) -> Effect? {
        get {
            switch slot {
            case .main: effect
            case .entrance: entrance
            case .exit: exit
            }
        }
        set {
            let moving = newValue?.definition.kind == .still ? nil : newValue
            switch slot {
            case .main: effect = newValue ?? .none
            case .entrance: entrance = moving
            case .exit: exit = moving
            }
        }
    }

    /// The parameter that a name such as `stagger` or `enter.stagger` sets.
    package func parameter(named name: String) -> Parameter? {
        let slot = EffectSlot(ofParameter: name)
        return self[slot]?.definition.parameter(named: String(name.dropFirst(slot.parameterPrefix.count)))
    }
}
