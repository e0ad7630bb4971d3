import GlyphEffects
import GlyphHeading
import GlyphSupport
import GlyphYAML

/// The settings from one source, such as a template, a site's defaults or a command line.
typealias Layer = [Setting]

/// Works out a ``RenderRequest`` from layers of settings, and collects all that is wrong with them.
struct RequestReader {
    /// The rows of a banner, as a file lists them.
    private struct RowList {
        /// The layer that has the `rows` key.
        let layerIndex: Int
        let items: [YAML]
    }

    private let catalog: Catalog
    /// Lowest priority first: template, defaults, the heading's own settings.
    private var layers: [Layer]
    private var problems = DiagnosticList()

    init(_ own: Layer, defaults: Layer, catalog: Catalog) {
        self.catalog = catalog
        layers = [defaults, own]
        let choice = own["template"] ?? defaults["template"]
        if let template = problems.read(choice, with: catalog.template) {
            layers.insert(template.settings, at: 0)
        }
    }

    mutating func read() throws(DiagnosticList) -> RenderRequest {
        let rowList = findRows()
        let isBanner = rowList?.items.isEmpty == false
        var request = request(from: layers, isBanner: isBanner)
        var check = UnknownOptionCheck(catalog: catalog, layers: layers)
        if let rowList {
            request.heading.rows = rows(in: rowList, check: &check)
        }
        refuseUnknownOptions(for: request.heading, isBanner: isBanner, check: check)
        if let rowList, overridesTexts(of: rowList) {
            request.setTexts(request.heading.texts)
        }
        try problems.check()
        return request
    }

    private mutating func refuseUnknownOptions(
        for heading: Heading, isBanner: Bool, check: UnknownOptionCheck
    ) {
        for (index, layer) in layers.enumerated() {
            let isTopLayer = index == layers.count - 1
            // Rows inherit the keys of a file, but a flag must be meant for one of them.
            let isInheritedByRows = isBanner && layer.contains(where: \.isFromFile)
            let isInherited = !isTopLayer || isInheritedByRows
            check.refuse(layer, unlessFor: heading.parts, isInherited: isInherited, problems: &problems)
        }
    }

    // MARK: Rows

    /// The rows of the highest layer that lists any.
    private func findRows() -> RowList? {
        guard let index = layers.lastIndex(where: { $0[.rows] != nil }) else { return nil }
        return RowList(layerIndex: index, items: layers[index][.rows]?.yaml?.items ?? [])
    }

    /// Whether a text is given beside the rows or above them, and so replaces their own.
    private func overridesTexts(of list: RowList) -> Bool {
        layers[list.layerIndex...].contains { layer in layer[FileKey.text.rawValue] != nil }
    }

    private mutating func rows(in list: RowList, check: inout UnknownOptionCheck) -> [Heading] {
        let inherited = layers.map { layer in layer.filter { $0.name != FileKey.text.rawValue } }
        let isInTopLayer = list.layerIndex == layers.count - 1
        var rows: [Heading] = []
        for item in list.items {
            guard let settings = problems.attempt({ try item.settings(for: "a row") }) else { continue }
            refuseKeysOfWholeHeading(in: settings)

            // Lowest priority first: the layers up to the one that lists the rows, the row, any later layers.
            var rowLayers = inherited
            rowLayers.insert(settings, at: list.layerIndex + 1)
            let row = request(from: rowLayers, isBanner: false).heading

            check.noteEffect(in: settings)
            check.refuse(settings, unlessFor: [row], isInherited: !isInTopLayer, problems: &problems)
            rows.append(row)
        }
        return rows
    }

    private mutating func refuseKeysOfWholeHeading(in row: Layer) {
        for setting in row {
            let scope = Option.named(setting.name)?.scope ?? FileKey(rawValue: setting.name)?.scope
            guard scope == .wholeHeading else { continue }
            problems.add(
                Diagnostic(
                    "\(setting.name) belongs to the whole heading", hint: "move it out of the row",
                    at: setting.location))
        }
    }

    // MARK: One heading or row

    /// Applies layers in turn to a request that has every default.
    ///
    /// - Parameter isBanner: Leaves the parameters of effects to the rows.
    private mutating func request(from layers: [Layer], isBanner: Bool) -> RenderRequest {
        var request = RenderRequest()
        let effect = effect(in: layers)
        if let effect { request.heading.effect = Effect(effect) }
        for layer in layers {
            applyOptions(in: layer, to: &request)
            applyFileKeys(in: layer, to: &request)
            let arguments = layer.effectSettings(problems: &problems)
            // If the effect has failed to load, nothing can be said of its parameters.
            if effect != nil, !isBanner { apply(arguments, to: &request.heading.effect) }
        }
        return request
    }

    /// The effect of the highest layer that names one; `nil` if it fails to load.
    ///
    /// Those that it overrides are loaded too, so that their faults are reported.
    private mutating func effect(in layers: [Layer]) -> EffectDefinition? {
        var effect: EffectDefinition? = RenderRequest.defaultEffect.definition
        for layer in layers {
            guard let choice = layer["effect"] else { continue }
            effect = problems.read(choice, with: catalog.effect)
        }
        return effect
    }

    private mutating func applyOptions(in layer: Layer, to request: inout RenderRequest) {
        for option in Option.all {
            guard let setting = layer[option.spec.name] else { continue }
            problems.attempt(setting) {
                try setting.namedInErrors { try option.apply(&request, setting) }
            }
        }
    }

    private mutating func applyFileKeys(in layer: Layer, to request: inout RenderRequest) {
        if let texts = problems.read(layer[.text], with: { try $0.headingTexts() }) {
            request.heading.texts = texts
        }
        if let formats = problems.read(layer[.formats], with: { try $0.formats() }) {
            request.formats = formats
        }
    }

    /// Stores the settings that are parameters of the effect. ``UnknownOptionCheck`` judges the others.
    private mutating func apply(_ settings: [Setting], to effect: inout Effect) {
        for setting in settings {
            guard let parameter = effect.definition.parameter(named: setting.name) else { continue }
            problems.attempt(setting) {
                let argument = try setting.namedInErrors { try parameter.parse(setting.text()) }
                effect.arguments[parameter.name] = argument
            }
        }
    }
}
