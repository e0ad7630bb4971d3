import GlyphEffects
import GlyphGraphics
import GlyphMotion
import GlyphSupport

extension EffectFile {
    /// What the effect does with the values that its parameters have in one heading.
    @Sendable func choreography(in context: EffectContext) throws(Diagnostic) -> Choreography {
        try choreography(of: acts[0], in: context)
    }

    /// The same for a change.
    @Sendable func change(in context: EffectContext) throws(Diagnostic) -> ChangeChoreography {
        ChangeChoreography(
            exit: try choreography(of: acts[0], in: context),
            entrance: try choreography(of: acts[1], in: context),
            overlap: numbers(in: context)["overlap"]?.value ?? 0)
    }

    private func choreography(of act: Act, in context: EffectContext) throws(Diagnostic) -> Choreography {
        let numbers = numbers(in: context)
        let stagger = numbers["stagger"]?.value ?? 0
        let pause = numbers["pause"]?.value ?? 0
        var choreography = Choreography(act.kind, unit: unit, anchor: anchor, stagger: stagger, pause: pause)
        { place in
            var tracks: [Choreography.Aspect: Track] = [:]
            for plan in act.tracks {
                guard case .aspect(let aspect) = plan.subject else { continue }
                tracks[aspect] = Self.track(of: plan, at: place, numbers: numbers)
            }
            return tracks
        }
        choreography.axisTracks = { place in
            var tracks: [String: Track] = [:]
            for plan in act.tracks {
                guard case .axis(let tag) = plan.subject else { continue }
                var withBase = numbers
                withBase[TrackPlan.PaletteEntry.baseName] = Formula.Variable(value: place.base(onAxis: tag))
                tracks[tag] = Self.track(of: plan, at: place, numbers: withBase)
            }
            return tracks
        }
        if let order = order(in: context) { choreography.order = order }
        if let seed = numbers["seed"] { choreography.seed = Int(seed.value) }
        choreography.palette = try palette(of: act, in: context)
        try looks.apply(to: &choreography, in: context) { parameter(named: $0).flatMap(context.color) }
        return choreography
    }

    /// The values of the numeric parameters, by name.
    private func numbers(in context: EffectContext) -> [String: Formula.Variable] {
        var numbers: [String: Formula.Variable] = [:]
        for parameter in parameters {
            guard case .number = parameter.kind else { continue }
            numbers[parameter.name] = Formula.Variable(
                value: context[parameter], isLength: parameter.isLength)
        }
        return numbers
    }

    private func order(in context: EffectContext) -> Choreography.Order? {
        guard let parameter = parameter(named: "order") else { return nil }
        return Choreography.Order(rawValue: context.choice(parameter))
    }

    private static func track(
        of plan: TrackPlan, at place: Choreography.Place, numbers: [String: Formula.Variable]
    ) -> Track {
        plan.track(at: place) { name in
            numbers[name] ?? PlaceVariable(rawValue: name)?.value(at: place) ?? Formula.Variable(value: 0)
        }
    }

    /// The paints of the colour track, in which `nil` is the text's own.
    private func palette(of act: Act, in context: EffectContext) throws(Diagnostic) -> [Paint?] {
        guard let colorTrack = act.tracks.last(where: { $0.subject.aspect == .color }) else { return [] }
        return try colorTrack.palette.map { entry throws(Diagnostic) in
            switch entry {
            case .base:
                return nil
            case .css(let text):
                return try Paint(css: text)
            case .parameter(let name):
                guard let color = parameter(named: name).flatMap(context.color) else { return nil }
                return Paint(.solid(.rgba(color)))
            }
        }
    }

    private func parameter(named name: String) -> Parameter? { parameters.first { $0.name == name } }

    /// The keys that say how the tracks of an effect are drawn. Most are the defaults of parameters.
    struct Looks: Sendable {
        static let keys = ["mask", "direction", "feather", "alphabet", "light", "blur-copies"]
        private static let automatic = "auto"

        private let mask: Choreography.Mask
        private let blurCopies: Int
        /// Each is `nil` unless the effect has a track that it bears on.
        private var direction, feather, alphabet, light: Parameter?
        /// The file's own parameter that gives the light its colour, if it names one.
        private var lightParameterName: String?
        private(set) var warnings: [Diagnostic] = []

        init(
            _ settings: [Setting], aspects: [Choreography.Aspect], colorNames: [String],
            problems: inout DiagnosticList
        ) {
            mask = problems.read(settings["mask"]) { try $0.choice() } ?? .none
            blurCopies =
                problems.read(settings["blur-copies"]) { try $0.wholeNumber(Choreography.blurCopiesRange) }
                ?? 1

            if isWanted("direction", by: [.wipe, .shine], among: aspects, in: settings) {
                let own: Choreography.Direction =
                    problems.read(settings["direction"]) { try $0.choice() } ?? .forward
                let choices = ([own.rawValue] + Choreography.Direction.names).uniqued { $0 }
                direction = Parameter(
                    "direction", choices: choices, help: "The way that it crosses the text.")
            }
            if isWanted("feather", by: [.wipe], among: aspects, in: settings) {
                let own =
                    problems.read(settings["feather"]) { try $0.defaultNumber(.length, for: "feather") } ?? 0
                feather = Parameter("feather", .length, default: own, help: "The width of the soft edge.")
            }
            if isWanted("alphabet", by: [.scramble], among: aspects, in: settings) {
                let own = problems.read(settings["alphabet"]) { try $0.text() } ?? Self.automatic
                alphabet = Parameter(
                    "alphabet", text: own,
                    help: "The characters to show first; auto takes some of the same kind.")
            }
            _ = isWanted("blur-copies", by: [.blur], among: aspects, in: settings)
            guard isWanted("light", by: [.glow, .shine], among: aspects, in: settings),
                let own = problems.read(settings["light"], with: { try $0.text() })
            else { return }
            if colorNames.contains(own) {
                lightParameterName = own
            } else {
                _ = problems.read(settings["light"]) { _ in try Self.light(spelt: own) }
                light = Parameter("light", text: own, help: "The colour of the light; auto suits the text's.")
            }
        }

        var parameters: [Parameter] { [direction, feather, alphabet, light].compactMap { $0 } }

        /// - Parameter color: The value of a colour parameter of the file.
        func apply(to choreography: inout Choreography, in context: EffectContext, color: (String) -> RGBA?)
            throws(Diagnostic)
        {
            choreography.mask = mask
            choreography.blurCopies = blurCopies
            if let direction {
                choreography.direction = try .init(named: context.choice(direction), kind: "direction")
            }
            if let feather { choreography.feather = context[feather] }
            if let characters = alphabet.map(context.string), characters != Self.automatic {
                choreography.alphabet = characters
            }
            if let light { choreography.light = try Self.light(spelt: context.string(light)) }
            if let own = (lightParameterName ?? light?.name).flatMap(color) {
                choreography.light = .color(Paint(.solid(.rgba(own))))
            }
        }

        private static func light(spelt text: String) throws(Diagnostic) -> Choreography.Light {
            guard text.trimmed.lowercased() != automatic else { return .automatic }
            return .color(Paint(.solid(.rgba(try RGBA(css: text, for: "light")))))
        }

        /// Whether the effect has a track that a key bears on. It warns if the key is there without one.
        private mutating func isWanted(
            _ key: String, by users: [Choreography.Aspect], among aspects: [Choreography.Aspect],
            in settings: [Setting]
        ) -> Bool {
            if users.contains(where: aspects.contains) { return true }
            if let setting = settings[key] {
                let names = users.map(\.rawValue).listed(with: "or")
                warnings.append(
                    Diagnostic("\(key) has no effect with no \(names) track", at: setting.location))
            }
            return false
        }
    }
}
