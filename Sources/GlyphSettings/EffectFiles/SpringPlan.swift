import GlyphMotion
import GlyphSupport

/// A spring in any of its spellings.
struct SpringPlan: Sendable {
    private var named: Spring?
    private var numbers: [String: Formula] = [:]

    init(_ setting: Setting, formula: (Setting) throws -> Formula) throws {
        guard case .file(let yaml) = setting.value, case .mapping = yaml.content else {
            let name = try setting.text()
            named = ["smooth": .smooth, "snappy": .snappy, "bouncy": .bouncy][name.lowercased()]
            guard named != nil else {
                throw Diagnostic.unknown("spring", name, among: ["smooth", "snappy", "bouncy"])
            }
            return
        }
        for key in try yaml.settings(
            for: "a spring", allowing: ["response", "damping", "duration", "bounce", "mass", "stiffness"])
        { numbers[key.name] = try formula(key) }
        let spellings: [Set] = [
            ["response", "damping"], ["duration", "bounce"], ["stiffness", "damping"],
            ["mass", "stiffness", "damping"],
        ]
        guard spellings.contains(Set(numbers.keys)) else {
            throw Diagnostic(
                "these keys do not make a spring",
                hint: "give response and damping, duration and bounce, or stiffness, damping and mass")
        }
    }

    func spring(_ lookUp: TrackPlan.LookUp) -> Spring {
        let values = numbers.mapValues { $0.value(lookUp) }
        if let response = values["response"] {
            return Spring(response: response, dampingFraction: values["damping"] ?? 1)
        }
        if let duration = values["duration"] {
            return Spring(duration: duration, bounce: values["bounce"] ?? 0)
        }
        return named
            ?? Spring(
                mass: values["mass"] ?? 1, stiffness: values["stiffness"] ?? 1,
                damping: values["damping"] ?? 1)
    }
}
