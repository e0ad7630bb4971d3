import GlyphEffects
import GlyphSettings
import GlyphSupport
import GlyphYAML

/// Finds an option that has slipped among the headings by its indentation, as `size: 60` may.
struct MisplacedOptionCheck {
    private let catalog: Catalog
    private let parameters: [String: [Parameter]]

    /// The effects that count are those written in Swift, and the files that `catalog` has read for the site.
    init(catalog: Catalog) {
        self.catalog = catalog
        let effects = EffectDefinition.builtIn + catalog.effectsFromFiles
        parameters = Dictionary(grouping: effects.flatMap(\.parameters), by: \.name)
    }

    /// A warning if the heading's name is an option, and its text is a value that the option takes.
    func warning(for heading: YAML.Entry) -> Diagnostic? {
        let setting = Setting(heading)
        guard isOption(setting) else { return nil }
        return Diagnostic(
            "\(heading.key.quoted) is read as the name of a heading, but was the option meant?",
            hint: "if so, mend its indentation; if not, write '\(heading.key.printable): {text: …}'",
            at: heading.keyLocation)
    }

    private func isOption(_ setting: Setting) -> Bool {
        guard case .file(let yaml) = setting.value else { return false }
        if case .mapping(let entries) = yaml.content,
            entries.contains(where: { $0.key.lowercased() == "text" })
        {
            return false
        }
        switch setting.name {
        case "effect": return (try? catalog.effect(setting)) != nil
        // A heading may well be named so, and have a text such as "Drop".
        case "enter", "exit": return false
        case "template": return (try? catalog.template(setting)) != nil
        case "fingerprint": return (try? setting.flag()) != nil
        case "formats": return (try? setting.formats()) != nil
        case "text", "rows", "defaults", "output", "data": return true
        default: break
        }
        if let option = Option.named(setting.name) {
            var request = RenderRequest()
            return (try? option.apply(&request, setting)) != nil
        }
        return parameters[setting.name, default: []].contains { (try? $0.parse(setting.text())) != nil }
    }
}
