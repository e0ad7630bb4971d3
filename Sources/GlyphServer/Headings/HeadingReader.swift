import GlyphExport
import GlyphFiles
import GlyphHTTP
import GlyphSettings
import GlyphSupport

/// Reads a query as the command reads its flags, and lets it name no file but an asset.
struct HeadingReader: Sendable {
    static let textName = "text"

    let assets: AssetFolder
    let catalog: Catalog
    let servesOnlyAssets: Bool
    /// The names of the assets that are templates.
    private(set) var ownTemplates: [String] = []
    /// The names of those that are effects.
    private(set) var ownEffects: [String] = []
    private(set) var warnings: [Diagnostic] = []

    /// Reads each template and effect among the assets, so that their faults are known at the start.
    init(_ options: Service.Options) throws(Diagnostic) {
        assets = try AssetFolder(path: options.assetFolder)
        catalog = Catalog(inputs: InputFiles(access: assets.access), originOfMarkup: .request(assets))
        servesOnlyAssets = options.servesOnlyAssets
        for name in assets.names(of: .definition) {
            if (try? catalog.effect(setting("effect", [name]))) != nil {
                ownEffects.append(name)
                continue
            }
            var problems = DiagnosticList()
            problems.attempt { try checkTemplate(named: name) }
            guard let problem = problems.diagnostics.first else {
                ownTemplates.append(name)
                continue
            }
            warnings.append(
                Diagnostic(
                    "\(name.quoted) is neither a sound template nor a sound effect",
                    hint: "as a template, \(problem)"))
        }
        warnings += catalog.warnings
        if servesOnlyAssets, ownTemplates.isEmpty {
            throw Diagnostic(
                "there is no template among the assets, so nothing could be served",
                hint: warnings.first?.description)
        }
    }

    private func checkTemplate(named name: String) throws {
        let heading = try RenderRequest([setting("template", [name])], catalog: catalog).heading
        let renderer = Renderer(inputs: InputFiles(access: assets.access))
        for row in heading.parts { _ = try renderer.fontRuns(in: [], styledAs: row) }
    }

    func setting(_ name: String, _ values: [String]) -> Setting {
        Setting(name, .arguments(values), origin: .request(assets))
    }

    /// The heading of a query, with a warning for each parameter that changes nothing.
    ///
    /// - Parameters:
    ///   - format: That of the URL's extension.
    ///   - passesOverKit: Whether a kit may be asked for, though none is made.
    func read(_ query: Query, as format: Format, passesOverKit: Bool = false) throws -> Warned<RenderRequest>
    {
        let settings = try settings(in: query)
        let request = try request(settings, texts: texts(in: query), as: format, passesOverKit: passesOverKit)
        guard request.heading.hasSomethingToShow else {
            throw Diagnostic("no text was given", hint: "add text=Hello")
        }
        try request.checkTextCounts()
        return Warned(request, warnings: request.warnings(about: settings))
    }

    /// Whether its texts suit its effects is not checked.
    func request(for query: Query, as format: Format) throws -> RenderRequest {
        try request(settings(in: query), texts: texts(in: query), as: format, passesOverKit: false)
    }

    private func request(_ settings: [Setting], texts: [String], as format: Format, passesOverKit: Bool)
        throws -> RenderRequest
    {
        var request = try RenderRequest(settings, texts: texts, catalog: catalog)
        if !passesOverKit, settings["kit"] != nil, request.kit != .none {
            throw Diagnostic("a kit is several files", hint: "make it with the command")
        }
        if request.export.format.fileExtension != format.fileExtension {
            guard settings["format"] == nil else {
                throw Diagnostic(
                    "format \(request.export.format.rawValue) does not suit .\(format.fileExtension)",
                    hint: "change the extension, or leave it out")
            }
            request.export.format = format
        }
        return request
    }

    func texts(in query: Query) -> [String] {
        query.items.filter { $0.name.lowercased() == Self.textName }.map { ($0.value ?? "").unescaped }
    }

    /// One for each name but `text`. A bare name switches its option on, and one that starts with `x-` is the user's own.
    func settings(in query: Query) throws -> [Setting] {
        try query.keeping { !$0.lowercased().hasPrefix("x-") }.checkEncoding()
        let valuesByName = Dictionary(grouping: query.items) { $0.name.lowercased() }
        let names = query.items.map { $0.name.lowercased() }.uniqued { $0 }.filter { $0 != Self.textName }
        let all = names.map { name in
            setting(name, valuesByName[name, default: []].map { $0.value ?? "true" })
        }
        let settings = all.filter { !$0.isUsersOwn }
        guard servesOnlyAssets else { return settings }
        return try ownTemplate(in: settings, hasTexts: valuesByName[Self.textName] != nil)
    }

    private func ownTemplate(in settings: [Setting], hasTexts: Bool) throws -> [Setting] {
        guard settings.count == 1, let typed = try settings["template"]?.text(),
            let name = assets.name(typed, of: .definition), ownTemplates.contains(name)
        else { throw Refusal.onlyAssets }
        // Tags in a text would choose a look too.
        return [setting("template", [name])] + (hasTexts ? [setting("markup", ["false"])] : [])
    }
}
