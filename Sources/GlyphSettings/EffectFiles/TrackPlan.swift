import GlyphEffects
import GlyphGraphics
import GlyphMotion
import GlyphSupport
import GlyphYAML

/// A track as an effect file spells it, whose numbers may depend on parameters.
struct TrackPlan: Sendable {
    typealias LookUp = (String) -> Formula.Variable

    private enum Step {
        case hold(Formula)
        case eased(to: Formula, in: Formula, Easing)
        case cubic(to: Formula, in: Formula)
        case spring(to: Formula, in: Formula?, SpringPlan)
    }

    private let aspect: Choreography.Aspect
    private var start: Formula?
    private var steps: [Step] = []
    /// For a colour track, each colour in turn: "base", a parameter's name, or CSS.
    private(set) var colors: [String] = []
    let location: SourceLocation
    /// One for each number whose unit is not of the right kind.
    private(set) var warnings: [Diagnostic] = []

    private static let easings: KeyValuePairs<String, Easing> = [
        "linear": .linear, "ease": .ease, "ease-in": .easeIn, "ease-out": .easeOut, "ease-in-out": .easeInOut,
    ]

    /// - Parameters:
    ///   - names: The numbers that formulas may use.
    ///   - colorNames: The parameters that are colours.
    ///   - lengthNames: The numbers that are lengths.
    init(
        _ yaml: YAML, for aspect: Choreography.Aspect, names: [String], colorNames: [String],
        lengthNames: [String]
    )
        throws(DiagnosticList)
    {
        (self.aspect, location) = (aspect, yaml.location)
        var problems = DiagnosticList()
        var doubts: [Diagnostic] = []
        func formula(_ setting: Setting) throws -> Formula {
            let formula = try setting.located { try Formula(setting.text(), names: names) }
            if let doubt = Self.doubt(about: formula, in: setting, of: aspect) { doubts.append(doubt) }
            let isOffset = [.x, .y].contains(aspect) && ["to", aspect.rawValue].contains(setting.name)
            if isOffset, formula.hasAmbiguousPercentage(lengthNames: lengthNames) {
                doubts.append(
                    Diagnostic(
                        "the percentage is read as a part of the number beside it, and not of the unit's box",
                        hint: "give that number the unit px, or write the percentage by itself",
                        at: setting.valueLocation))
            }
            return formula
        }
        var palette: [String] = []
        /// A colour becomes its place in the palette.
        func value(_ setting: Setting) throws -> Formula {
            guard aspect == .color else { return try formula(setting) }
            let text = try setting.text()
            if text != "base", !colorNames.contains(text) {
                _ = try setting.located {
                    try RGBA(css: text, for: "a colour")
                }
            }
            guard text.lowercased() != "transparent" else {
                throw Diagnostic(
                    "a colour is laid over the text, so transparent would not show",
                    hint: "use an opacity track", at: setting.valueLocation)
            }
            palette.append(text)
            return try Formula(String(palette.count - 1), names: [])
        }
        var items = yaml.items[...]
        if case .scalar = items.first?.content, let first = items.popFirst() {
            start = problems.attempt { try value(Setting(aspect.rawValue, .file(first), at: first.location)) }
        } else if aspect == .color {
            palette = ["base"]
        }
        if items.isEmpty {
            problems.add(
                Diagnostic(
                    "the \(aspect.rawValue) track has no segment", hint: "add one such as {to: 1, in: 0.3}",
                    at: location))
        }
        steps = items.compactMap { item in
            problems.attempt(at: item.location) { try Self.step(item, value: value, formula: formula) }
        }
        colors = palette
        warnings = doubts
        try problems.check()
    }

    /// A warning if a number has a unit of another kind than its place needs, as in `rotation: 50%`.
    private static func doubt(about formula: Formula, in setting: Setting, of aspect: Choreography.Aspect)
        -> Diagnostic?
    {
        let units: [Formula.Unit] =
            switch setting.name {
            case "in", "hold", "response", "duration": [.seconds, .milliseconds]
            case "to", aspect.rawValue: aspect.units
            default: [.percent]
            }
        guard let stray = formula.strayUnit(besides: units) else { return nil }
        let reading =
            stray.factor == 1 ? "is ignored" : "only multiplies the number by \(stray.factor.decimal())"
        return Diagnostic(
            "'\(stray.rawValue)' is not a unit for this number, and \(reading)",
            hint: "give a bare number, or one in \(units.map(\.rawValue).listed(with: "or"))",
            at: setting.valueLocation)
    }

    private static func step(
        _ item: YAML, value: (Setting) throws -> Formula, formula: (Setting) throws -> Formula
    ) throws -> Step {
        let keys = try item.settings(for: "a segment", allowing: ["to", "in", "ease", "spring", "hold"])
        if let hold = keys["hold"] {
            guard keys.count == 1 else {
                throw Diagnostic(
                    "a hold takes only its time", hint: "write {hold: 0.2} as a segment of its own")
            }
            return .hold(try formula(hold))
        }
        guard let target = try keys["to"].map(value) else {
            throw Diagnostic("the segment has no 'to'", hint: "write {to: 1, in: 0.3} or {hold: 0.2}")
        }
        let time = try keys["in"].map(formula)
        if let spring = keys["spring"] {
            guard keys["ease"] == nil else {
                throw Diagnostic("a spring has no ease", hint: "remove one of the two")
            }
            return .spring(
                to: target, in: time, try spring.located { try SpringPlan(spring, formula: formula) })
        }
        guard let time else {
            throw Diagnostic(
                "the segment has no 'in'", hint: "give its time, as in {to: 1, in: 0.3}; 0 is a jump")
        }
        guard let ease = keys["ease"] else { return .eased(to: target, in: time, .linear) }
        return try ease.located {
            let words = try ease.texts().map { $0.lowercased() }
            let numbers = words.compactMap { Double(decimal: $0) }
            if words == ["cubic"] { return .cubic(to: target, in: time) }
            if let named = easings.first(where: { [$0.key] == words }) {
                return .eased(to: target, in: time, named.value)
            }
            guard words.count > 1 else {
                throw Diagnostic.unknown("ease", words.first ?? "", among: easings.map(\.key) + ["cubic"])
            }
            guard numbers.count == 4, words.count == 4, (0...1).contains(numbers[0]),
                (0...1).contains(numbers[2])
            else {
                throw Diagnostic(
                    "an ease is four numbers, the first and third in 0…1", hint: "write [0.4, 0, 0.2, 1]")
            }
            return .eased(to: target, in: time, Easing(numbers[0], numbers[1], numbers[2], numbers[3]))
        }
    }

    /// - Parameter place: Gives the font size, and the box that a percentage is a share of.
    func track(_ lookUp: LookUp, at place: Choreography.Place) -> Track {
        let lengthScale: Formula.LengthScale =
            switch aspect {
            case .x: .init(bare: place.fontSize / 34, whole: place.width)
            case .y: .init(bare: place.fontSize / 34, whole: place.height)
            case .blur: .init(bare: place.fontSize / 34)
            default: .init()
            }
        func value(_ formula: Formula) -> Double { formula.value(lookUp, lengthScale: lengthScale) }
        let segments: [Segment] = steps.map { step in
            switch step {
            case .hold(let time): return Hold(for: time.value(lookUp)).segment
            case .eased(let target, let time, let easing):
                return Linear(to: value(target), in: time.value(lookUp), easing).segment
            case .cubic(let target, let time): return Cubic(to: value(target), in: time.value(lookUp)).segment
            case .spring(let target, let time, let plan):
                let spring = plan.spring(lookUp)
                return Sprung(to: value(target), in: time?.value(lookUp) ?? spring.settlingTime, spring)
                    .segment
            }
        }
        return Track(from: start.map(value) ?? aspect.rest) { for segment in segments { segment } }
    }
}

extension Choreography.Aspect {
    /// The units that a value of the track may have.
    fileprivate var units: [Formula.Unit] {
        switch self {
        case .x, .y: [.pixels, .percent]
        case .blur: [.pixels]
        case .rotation, .skew, .tilt: [.degrees]
        case .scale, .scaleX, .scaleY, .opacity, .glow, .color: [.percent]
        }
    }
}
