import GlyphEffects
import GlyphGraphics
import GlyphMotion
import GlyphPlatform
import GlyphSupport

/// An effect as a YAML file declares it.
struct EffectFile: Sendable {
    private var kind = Choreography.Kind.entrance
    private var unit = Choreography.Unit.cluster
    private var anchor = Choreography.Anchor.center
    /// The file's own parameters, then stagger, pause, order and seed.
    private var parameters: [Parameter] = []
    private var plans: [(aspect: Choreography.Aspect, plan: TrackPlan)] = []

    private static let keys = [
        "summary", "name", "kind", "unit", "order", "seed", "anchor", "stagger", "pause", "parameters",
        "tracks",
    ]
    private static let placeNames = ["offset", "side", "random"]
    private static let reservedNames = placeNames + ["stagger", "pause", "order", "seed", "base", "help"]
    private static let seedRange = Quantity(.none, 0...1e9)

    static func definition(name: String, file: VersionedFile) throws -> Warned<EffectDefinition> {
        let effect = try EffectFile(file)
        let definition = EffectDefinition(
            name: try file.settings["name"]?.text().printable ?? name,
            summary: try file.settings["summary"]?.text() ?? "", kind: effect.kind,
            unit: effect.unit, parameters: effect.parameters, choreography: effect.choreography)
        return Warned(definition, warnings: effect.plans.flatMap(\.plan.warnings))
    }

    private init(_ file: VersionedFile) throws(DiagnosticList) {
        var problems = DiagnosticList()
        let settings = file.settings
        problems.attempt { try settings.check(allowing: Self.keys) }
        (kind, unit, anchor) = (
            problems.read(settings["kind"]) { try $0.choice() } ?? kind,
            problems.read(settings["unit"]) { try $0.choice() } ?? unit,
            problems.read(settings["anchor"]) { try $0.choice() } ?? anchor
        )
        let order: Choreography.Order = problems.read(settings["order"]) { try $0.choice() } ?? .forward
        let (stagger, pause) = (
            problems.read(settings["stagger"]) { try $0.number(.time) } ?? 0.05,
            problems.read(settings["pause"]) { try $0.number(.time) } ?? 1.2
        )
        let seed = problems.read(settings["seed"]) { try $0.number(Self.seedRange) } ?? 1
        let declared = problems.read(settings["parameters"]) { try $0.children() } ?? []
        let tracks = problems.read(settings["tracks"]) { try $0.children() } ?? []
        parameters = declared.compactMap { setting in
            problems.attempt(setting) { try Parameter(declaredBy: setting, reserved: Self.reservedNames) }
        }

        let colorNames = parameters.filter { if case .color = $0.kind { true } else { false } }.map(\.name)
        let names = declared.map(\.name).filter { !colorNames.contains($0) } + Self.placeNames
        let lengths = parameters.filter {
            if case .number(let quantity, _) = $0.kind { quantity.unit == .pixels } else { false }
        }
        let lengthNames = lengths.map(\.name) + ["offset"]
        plans = tracks.compactMap { track in
            guard case .file(let yaml) = track.value,
                let aspect = problems.attempt(
                    at: track.location,
                    {
                        try Choreography.Aspect(
                            named: track.name == "colour" ? "color" : track.name, kind: "track")
                    })
            else { return nil }
            return problems.attempt {
                (
                    aspect,
                    try TrackPlan(
                        yaml, for: aspect, names: names, colorNames: colorNames, lengthNames: lengthNames)
                )
            }
        }
        if tracks.isEmpty, problems.diagnostics.isEmpty {
            problems.add(
                Diagnostic(
                    "the effect has no tracks",
                    hint: "add some, as in 'tracks: {opacity: [0, {to: 1, in: 0.3}]}'", at: file.location))
        }
        if problems.diagnostics.isEmpty {
            for (aspect, plan) in plans {
                problems.attempt(at: plan.location) {
                    for place in [1.0, -1] { try checkEnds(of: plan, aspect, place: place) }
                }
            }
        }

        if unit != .block {
            parameters += [
                Parameter("stagger", .time, default: stagger, help: "Time from one turn to the next."),
                Parameter(
                    "order",
                    choices: [order.rawValue] + Choreography.Order.names.filter { $0 != order.rawValue },
                    help: "The order of turns."),
                Parameter("seed", Self.seedRange, default: seed, help: "What shuffles a random order."),
            ]
        }
        if kind != .cycle {
            parameters.append(Parameter("pause", .time, default: pause, help: "Rest before it plays again."))
        }
        try problems.check()
    }

    /// With the default parameters, a track must be sound, and leave the heading as it finds it.
    private func checkEnds(of plan: TrackPlan, _ aspect: Choreography.Aspect, place: Double)
        throws(Diagnostic)
    {
        let track = plan.track(
            { name in
                if case .number(_, let usual) = parameters.first(where: { $0.name == name })?.kind {
                    Formula.Variable(value: usual)
                } else {
                    Formula.Variable(value: place)
                }
            }, at: .sample)
        guard track.isSound(valueLimit: aspect.limit) else {
            throw Diagnostic(
                "the \(aspect.rawValue) track has a value, a time or a spring that is out of range",
                hint:
                    "values are within ±\(Int(aspect.limit).grouped), times are 0 or more, and a spring needs damping"
            )
        }
        let (first, last) = (track.value(at: -1), track.finalTarget)
        func same(_ a: Double, _ b: Double) -> Bool {
            abs(aspect == .rotation || aspect == .tilt ? remainder(a - b, 360) : a - b) < 1e-9
        }
        let rest = aspect == .color ? "base" : aspect.rest.decimal()
        let startsAtRest = aspect == .color ? plan.colors.first == rest : same(first, aspect.rest)
        let endsAtRest = aspect == .color ? plan.colors.last == rest : same(last, aspect.rest)
        if kind == .cycle, aspect == .color ? plan.colors.first != plan.colors.last : !same(first, last) {
            throw Diagnostic(
                "in a cycle, the \(aspect.rawValue) track must end as it starts",
                hint: "add a segment back to its first value")
        }
        if kind != .cycle, !endsAtRest {
            throw Diagnostic(
                "the \(aspect.rawValue) track must end at \(rest), on the finished heading",
                hint: "add a segment with 'to: \(rest)'")
        }
        if kind == .loop, !startsAtRest {
            throw Diagnostic(
                "in a loop, the \(aspect.rawValue) track must start at \(rest)",
                hint: "start it there, or make the kind cycle or entrance")
        }
    }

    @Sendable private func choreography(on stage: EffectContext) throws(Diagnostic) -> Choreography {
        var numbers: [String: Formula.Variable] = [:]
        for parameter in parameters {
            if case .number(let quantity, _) = parameter.kind {
                numbers[parameter.name] = .init(value: stage[parameter], isLength: quantity.unit == .pixels)
            }
        }
        let order = parameters.first { $0.name == "order" }.flatMap {
            Choreography.Order(rawValue: stage.choice($0))
        }
        var choreography = Choreography(
            kind, unit: unit, order: order ?? .forward, anchor: anchor,
            stagger: numbers["stagger"]?.value ?? 0, pause: numbers["pause"]?.value ?? 0
        ) { [numbers, plans] place in
            var variables = numbers
            variables["offset"] = .init(value: place.offset, isLength: true)
            variables["side"] = .init(value: place.side)
            variables["random"] = .init(value: place.random)
            var tracks: [Choreography.Aspect: Track] = [:]
            for (aspect, plan) in plans {
                tracks[aspect] = plan.track({ variables[$0] ?? .init(value: 0) }, at: place)
            }
            return tracks
        }
        choreography.seed = Int(numbers["seed"]?.value ?? 1)
        choreography.palette = try (plans.last { $0.aspect == .color }?.plan.colors ?? []).map {
            text throws(Diagnostic) in
            if let color = parameters.first(where: { $0.name == text }).flatMap(stage.color) {
                return Paint(.solid(.rgba(color)))
            }
            return text == "base" ? nil : try Paint(css: text)
        }
        return choreography
    }
}
