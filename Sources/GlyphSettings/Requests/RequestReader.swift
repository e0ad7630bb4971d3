import GlyphEffects
import GlyphHeading
import GlyphMotionTree
import GlyphSupport

/// The settings from one source, such as a template, a site's defaults or a command line.
typealias Layer = [Setting]

/// Works out a ``RenderRequest`` from layers of settings, and collects all that is wrong with them.
struct RequestReader {
    /// The rows of a banner, as a file lists them.
    private struct RowList {
        /// The layer that has the `rows` key.
        let layerIndex: Int
        var rows: [Layer]
    }

    private let catalog: Catalog
    /// Lowest priority first: template, defaults, the heading's own settings.
    private var layers: [Layer]
    /// 1 if the first layer is a template's, and otherwise 0.
    private var templateLayerCount = 0
    private var rowList: RowList?
    private var problems = DiagnosticList()
    /// Once a text has failed to parse, it is not known which effects play.
    private var hasFaultyText = false

    init(_ own: Layer, defaults: Layer, catalog: Catalog) {
        self.catalog = catalog
        layers = [defaults, own]
        let choice = own["template"] ?? defaults["template"]
        if let template = problems.read(choice, with: catalog.template) {
            layers.insert(template.settings, at: 0)
            templateLayerCount = 1
        }
        rowList = findRows()
        leaveSharedNamesToEffects()
    }

    /// - Parameter texts: If there are any, they replace those of the settings.
    mutating func read(texts: [String]) throws(DiagnosticList) -> RenderRequest {
        let rowLayers = rowList?.rows ?? []
        let isBanner = !rowLayers.isEmpty
        let check = UnknownOptionCheck(catalog: catalog, layers: layers + rowLayers)

        var request = request(from: layers, suggestedBy: templateLayerCount, isBanner: isBanner, texts: texts)

        let rows = rowRequests(check: check)
        request.heading.rows = rows.map(\.heading)
        request.rowReadings = rows.map(\.reading)
        refuseUnknownOptions(for: request.heading, isBanner: isBanner, check: check)
        if isBanner { dealOut(texts, toRowsOf: &request) }
        explainHiddenParameters(of: request.heading)
        try problems.check()
        return request
    }

    /// An option may have refused a value that was meant for an effect's parameter of the same name.
    private mutating func explainHiddenParameters(of heading: Heading) {
        for setting in layers.joined() {
            let wasRefused = problems.diagnostics.contains { $0.option == setting.name }
            guard wasRefused, setting.option != nil else { continue }
            if let cause = setting.warningOfHiddenParameter(in: heading) { problems.add(cause) }
        }
    }

    private mutating func leaveSharedNamesToEffects() {
        let choices = (layers + (rowList?.rows ?? [])).compactMap(EffectSlot.main.choice)
        let effects = choices.compactMap { try? catalog.effect($0) }
        func yielding(_ layer: Layer) -> Layer { layer.map { $0.yielding(to: effects) } }
        layers = layers.map(yielding)
        if let rows = rowList?.rows { rowList?.rows = rows.map(yielding) }
    }

    private mutating func refuseUnknownOptions(
        for heading: Heading, isBanner: Bool, check: UnknownOptionCheck
    ) {
        guard !hasFaultyText else { return }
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
    private mutating func findRows() -> RowList? {
        guard let index = layers.lastIndex(where: { $0[.rows] != nil }) else { return nil }
        let items = layers[index][.rows]?.yaml?.items ?? []
        let rows = items.compactMap { item in problems.attempt { try item.settings(for: "a row") } }
        return RowList(layerIndex: index, rows: rows)
    }

    private mutating func rowRequests(check: UnknownOptionCheck) -> [RenderRequest] {
        guard let list = rowList else { return [] }
        let inherited = layers.map { layer in layer.filter { $0.name != FileKey.text.rawValue } }
        let isInTopLayer = list.layerIndex == layers.count - 1
        return list.rows.map { all in
            let keys = ImageOrButtonKeys(of: all, isParameter: check.isParameter)
            let settings = keys.others
            refuseKeysOfWholeHeading(in: settings)
            // Lowest priority first: the layers up to the one that lists the rows, the row, any later layers.
            var rowLayers = inherited
            rowLayers.insert(settings, at: list.layerIndex + 1)
            let suggestingCount = templateLayerCount + (list.layerIndex < templateLayerCount ? 1 : 0)
            var row = request(from: rowLayers, suggestedBy: suggestingCount, isBanner: false, texts: [])
            row.heading.image = keys.image(problems: &problems)
            row.heading.button = keys.button(problems: &problems)
            if row.heading.button != nil {
                Self.pairColors(ofButton: &row.heading, givenBy: rowLayers[(list.layerIndex + 1)...])
            }
            row.reading.settleEffect(of: &row.heading)
            check.refuse(settings, unlessFor: [row.heading], isInherited: !isInTopLayer, problems: &problems)
            return row
        }
    }

    /// A button's own colours belong together. One that it has from elsewhere was not meant for its plate.
    ///
    /// - Parameter layers: The row's own, and those that override it.
    private static func pairColors(ofButton row: inout Heading, givenBy layers: ArraySlice<Layer>) {
        func isOwn(_ name: String) -> Bool { layers.lastIndex { $0[name] != nil } == layers.startIndex }
        if isOwn("color"), !isOwn("dark-color"), row.button?.darkBackground == nil {
            row.style.darkColor = nil
        }
        row.style.suggestions = Set(
            [isOwn("color") ? nil : .color, isOwn("dark-color") ? nil : .darkColor].compactMap { $0 })
    }

    /// Texts that are given, or that stand beside the rows or above them, replace the rows' own.
    private mutating func dealOut(_ given: [String], toRowsOf request: inout RenderRequest) {
        if !given.isEmpty {
            problems.attempt(isUsage: true) { [catalog] in try request.setTexts(given, catalog: catalog) }
        } else if let list = rowList, let setting = textSetting(in: layers[list.layerIndex...]) {
            problems.attempt(setting) { [catalog] in
                try request.setTexts(setting.headingTexts(), catalog: catalog, at: setting.valueLocation)
            }
        }
    }

    private mutating func refuseKeysOfWholeHeading(in row: Layer) {
        for setting in row {
            guard
                setting.option?.scope == .wholeHeading
                    || [.formats, .rows].contains(FileKey(rawValue: setting.name))
            else { continue }
            problems.add(
                Diagnostic(
                    "\(setting.name) belongs to the whole heading",
                    hint: ImageOrButtonKeys.hint(forStray: setting.name) ?? "move it out of the row",
                    at: setting.location))
        }
    }

    // MARK: One heading or row

    /// Applies layers in turn to a request that has every default.
    ///
    /// - Parameters:
    ///   - suggestingCount: How many of the first layers are a template's.
    ///   - isBanner: Leaves the texts and the parameters of effects to the rows.
    private mutating func request(
        from layers: [Layer], suggestedBy suggestingCount: Int, isBanner: Bool, texts: [String]
    ) -> RenderRequest {
        var request = RenderRequest()
        for slot in EffectSlot.allCases { chooseEffect(for: slot, in: layers, of: &request) }
        if Self.entranceOverridesEffect(of: request.heading, in: layers) { request.heading.effect = .none }
        for (index, layer) in layers.enumerated() {
            applyOptions(in: layer, to: &request)
            if index < suggestingCount { request.heading.style.suggestions = Set(Style.Suggested.allCases) }
            // Texts that a higher layer overrides are read too, so that their faults are reported.
            _ = problems.read(layer[.text]) { try $0.headingTexts() }
            if let formats = problems.read(layer[.formats], with: { try $0.formats() }) {
                request.formats = formats
            }
        }
        if !isBanner { applyTexts(texts, orThoseOf: layers, to: &request) }
        for layer in layers {
            let arguments = layer.effectSettings(problems: &problems)
            if !isBanner { apply(arguments, to: &request.heading) }
        }
        return request
    }

    /// Takes the effect of the highest layer that names one. Those that it overrides are loaded too, so that their
    /// faults are reported. One that fails to load leaves the slot empty.
    private mutating func chooseEffect(
        for slot: EffectSlot, in layers: [Layer], of request: inout RenderRequest
    ) {
        for choice in layers.compactMap(slot.choice) {
            let definition = problems.read(choice) { [catalog] in
                try slot.definition(chosenBy: $0, in: catalog)
            }
            request.heading[slot] = definition.map(Effect.init)
            if slot == .main { request.reading.namesEffect = true }
        }
    }

    /// Whether the effect is only an entrance, as a template's may be, and a higher layer names another.
    private static func entranceOverridesEffect(of heading: Heading, in layers: [Layer]) -> Bool {
        let effect = heading.effect.definition
        guard effect.kind == .entrance, !effect.takesSeveralTexts, heading.entrance != nil else {
            return false
        }
        func highestLayer(naming slot: EffectSlot) -> Int {
            layers.lastIndex { slot.choice(in: $0) != nil } ?? 0
        }
        return highestLayer(naming: .entrance) > highestLayer(naming: .main)
    }

    private mutating func applyOptions(in layer: Layer, to request: inout RenderRequest) {
        for option in Option.all {
            guard let setting = layer[option: option.spec.name] else { continue }
            problems.attempt(setting) {
                try setting.namedInErrors { try option.apply(&request, setting) }
            }
        }
    }

    private func textSetting(in layers: ArraySlice<Layer>) -> Setting? {
        layers.compactMap { $0[.text] }.last
    }

    private mutating func applyTexts(
        _ given: [String], orThoseOf layers: [Layer], to request: inout RenderRequest
    ) {
        let setting = given.isEmpty ? textSetting(in: layers[...]) : nil
        let location = setting?.valueLocation
        let result: Void? = problems.attempt(at: location, isUsage: setting == nil) { [catalog] in
            try request.setTexts(setting?.headingTexts() ?? given, catalog: catalog, at: location)
        }
        if result == nil, request.reading.usesMarkup { hasFaultyText = true }
    }

    /// Stores the settings that are parameters of the heading's effects. ``UnknownOptionCheck`` judges the others.
    private mutating func apply(_ settings: [Setting], to heading: inout Heading) {
        for setting in settings {
            guard let parameter = heading.parameter(named: setting.name) else { continue }
            problems.attempt(setting) {
                let argument = try setting.namedInErrors { try parameter.parse(setting.text()) }
                heading[EffectSlot(ofParameter: setting.name)]?.arguments[parameter.name] = argument
            }
        }
    }
}
