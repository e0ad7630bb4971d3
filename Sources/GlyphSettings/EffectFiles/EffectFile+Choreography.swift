import GlyphEffects
import GlyphGraphics
import GlyphMotion
import GlyphSupport

extension EffectFile {
    /// What the effect does with the values that its parameters have in one heading.
    @Sendable func choreography(in context: EffectContext) throws(Diagnostic) -> Choreography {
        let numbers = numbers(in: context)
        let stagger = numbers["stagger"]?.value ?? 0
        let pause = numbers["pause"]?.value ?? 0
        var choreography = Choreography(
            kind, unit: unit, anchor: anchor, stagger: stagger, pause: pause
        ) { place in
            tracks(at: place, numbers: numbers)
        }
        if let order = order(in: context) { choreography.order = order }
        if let seed = numbers["seed"] { choreography.seed = Int(seed.value) }
        choreography.palette = try palette(in: context)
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

    private func tracks(at place: Choreography.Place, numbers: [String: Formula.Variable])
        -> [Choreography.Aspect: Track]
    {
        func lookUp(_ name: String) -> Formula.Variable {
            if let number = numbers[name] { return number }
            return PlaceVariable(rawValue: name)?.value(at: place) ?? Formula.Variable(value: 0)
        }
        var tracksByAspect: [Choreography.Aspect: Track] = [:]
        for plan in tracks {
            tracksByAspect[plan.aspect] = plan.track(at: place, lookUp: lookUp)
        }
        return tracksByAspect
    }

    /// The paints of the colour track, in which `nil` is the text's own.
    private func palette(in context: EffectContext) throws(Diagnostic) -> [Paint?] {
        guard let colorTrack = tracks.last(where: { $0.aspect == .color }) else { return [] }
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
}
