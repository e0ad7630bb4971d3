import GlyphEffects
import GlyphSupport

/// An effect as a YAML file declares it, read and checked.
struct EffectFile: Sendable {
    let kind: Choreography.Kind
    let unit: Choreography.Unit
    let anchor: Choreography.Anchor
    /// The file's own parameters, then those of its ``Timing``.
    let parameters: [Parameter]
    let tracks: [TrackPlan]

    private static let keys = [
        "summary", "name", "kind", "unit", "order", "seed", "anchor", "stagger", "pause", "parameters",
        "tracks",
    ]

    /// The effect that a file declares.
    ///
    /// - Parameter name: What it is called unless the file gives a name.
    static func definition(name: String, file: VersionedFile) throws -> Warned<EffectDefinition> {
        let effect = try EffectFile(file)
        let declaredName = try file.settings["name"]?.text().printable
        let summary = try file.settings["summary"]?.text() ?? ""
        let definition = EffectDefinition(
            name: declaredName ?? name, summary: summary, kind: effect.kind, unit: effect.unit,
            parameters: effect.parameters, choreography: effect.choreography)
        return Warned(definition, warnings: effect.tracks.flatMap(\.warnings))
    }

    private init(_ file: VersionedFile) throws(DiagnosticList) {
        var problems = DiagnosticList()
        let settings = file.settings
        problems.attempt { try settings.check(allowing: Self.keys) }

        let defaults = Choreography(.entrance) { _ in [:] }
        kind = problems.read(settings["kind"]) { try $0.choice() } ?? defaults.kind
        unit = problems.read(settings["unit"]) { try $0.choice() } ?? defaults.unit
        anchor = problems.read(settings["anchor"]) { try $0.choice() } ?? defaults.anchor
        let timing = Timing(settings, defaults: defaults, problems: &problems)

        let declarations = problems.read(settings["parameters"]) { try $0.children() } ?? []
        let ownParameters = declarations.compactMap { declaration in
            problems.read(declaration, with: Parameter.init(declaredBy:))
        }
        parameters = ownParameters + timing.parameters(kind: kind, unit: unit)

        let trackSettings = problems.read(settings["tracks"]) { try $0.children() } ?? []
        let names = TrackNames(declared: declarations.map(\.name), parameters: ownParameters)
        tracks = trackSettings.compactMap { Self.track($0, names: names, problems: &problems) }
        try problems.check()

        guard !tracks.isEmpty else {
            throw DiagnosticList(
                Diagnostic(
                    "the effect has no tracks",
                    hint: "add some, as in 'tracks: {opacity: [0, {to: 1, in: 0.3}]}'", at: file.location))
        }
        try TrackCheck(kind: kind, parameters: ownParameters).check(tracks)
    }

    private static func track(_ setting: Setting, names: TrackNames, problems: inout DiagnosticList)
        -> TrackPlan?
    {
        let aspectName = setting.name == "colour" ? "color" : setting.name
        let aspect = problems.attempt(at: setting.location) {
            try Choreography.Aspect(named: aspectName, kind: "track")
        }
        guard let aspect, let yaml = setting.yaml else { return nil }
        return problems.attempt { try TrackReader.plan(yaml, for: aspect, names: names) }
    }
}
