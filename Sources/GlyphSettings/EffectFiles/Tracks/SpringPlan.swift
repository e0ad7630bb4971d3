import GlyphMotion
import GlyphSupport
import GlyphYAML

/// A spring as an effect file spells it: by name, or by one of three sets of numbers.
enum SpringPlan: Sendable {
    case named(Spring)
    case response(Formula, dampingFraction: Formula)
    case duration(Formula, bounce: Formula)
    case physical(mass: Formula, stiffness: Formula, damping: Formula)

    private static let namedSprings: KeyValuePairs<String, Spring> = [
        "smooth": .smooth, "snappy": .snappy, "bouncy": .bouncy,
    ]
    private static let keys = ["response", "damping", "duration", "bounce", "mass", "stiffness"]

    /// - Parameter readFormula: Reads the value of one of the spring's keys.
    init(_ setting: Setting, readFormula: (Setting, FormulaRole) throws -> Formula) throws {
        guard let yaml = setting.yaml, yaml.isMapping else {
            self = .named(try Self.spring(named: setting.text()))
            return
        }
        var formulas: [String: Formula] = [:]
        for key in try yaml.settings(for: "a spring", allowing: Self.keys) {
            let isTime = key.name == "response" || key.name == "duration"
            formulas[key.name] = try readFormula(key, isTime ? .time : .plainNumber)
        }
        guard let plan = Self.plan(from: formulas) else {
            throw Diagnostic(
                "these keys do not make a spring",
                hint: "give response and damping, duration and bounce, or stiffness, damping and mass")
        }
        self = plan
    }

    func spring(_ lookUp: Formula.LookUp) -> Spring {
        switch self {
        case .named(let spring):
            spring
        case .response(let response, let dampingFraction):
            Spring(response: response.value(lookUp), dampingFraction: dampingFraction.value(lookUp))
        case .duration(let duration, let bounce):
            Spring(duration: duration.value(lookUp), bounce: bounce.value(lookUp))
        case .physical(let mass, let stiffness, let damping):
            Spring(
                mass: mass.value(lookUp), stiffness: stiffness.value(lookUp), damping: damping.value(lookUp))
        }
    }

    private static func spring(named name: String) throws(Diagnostic) -> Spring {
        guard let match = namedSprings.first(where: { $0.key == name.lowercased() }) else {
            throw .unknown("spring", name, among: namedSprings.map(\.key))
        }
        return match.value
    }

    /// `nil` if a key is missing, or one is left over.
    private static func plan(from formulas: [String: Formula]) -> SpringPlan? {
        func hasOnly(_ names: String...) -> Bool { formulas.keys.allSatisfy(names.contains) }

        if let response = formulas["response"], let damping = formulas["damping"],
            hasOnly("response", "damping")
        {
            return .response(response, dampingFraction: damping)
        }
        if let duration = formulas["duration"], let bounce = formulas["bounce"], hasOnly("duration", "bounce")
        {
            return .duration(duration, bounce: bounce)
        }
        if let stiffness = formulas["stiffness"], let damping = formulas["damping"],
            hasOnly("mass", "stiffness", "damping")
        {
            let mass = formulas["mass"] ?? Formula(constant: 1)
            return .physical(mass: mass, stiffness: stiffness, damping: damping)
        }
        return nil
    }
}
