import GlyphEffects
import GlyphMotionTree
import GlyphSupport

extension EffectFile {
    /// When the units of an effect start. Each of these keys of a file is the default of a parameter.
    struct Timing {
        static let parameterNames = ["stagger", "pause", "order", "seed"]
        static let keys = parameterNames + ["hold", "overlap"]
        private static let seedRange = Quantity(.none, 0...1e9)

        private let order: Choreography.Order
        private let stagger: Double
        private let pause: Double
        private let seed: Double
        private let hold: Double?
        private let overlap: Double

        init(_ settings: [Setting], defaults: Choreography, problems: inout DiagnosticList) {
            order = problems.read(settings["order"]) { try $0.choice() } ?? defaults.order
            stagger = problems.read(settings["stagger"]) { try $0.number(.time) } ?? defaults.stagger
            pause = problems.read(settings["pause"]) { try $0.number(.time) } ?? defaults.pause
            seed = problems.read(settings["seed"]) { try $0.number(Self.seedRange) } ?? Double(defaults.seed)
            hold = problems.read(settings["hold"]) { try $0.number(.time) }
            overlap =
                problems.read(settings["overlap"]) { try $0.number(ChangeChoreography.overlapRange) } ?? 0
        }

        /// The parameters that make sense for an effect: a block has only one unit, and a cycle or an exit never pauses.
        func parameters(kind: Kind, unit: Choreography.Unit) -> [Parameter] {
            var parameters: [Parameter] = []
            if unit != .block {
                let otherOrders = Choreography.Order.names.filter { $0 != order.rawValue }
                parameters += [
                    Parameter("stagger", .time, default: stagger, help: "Time from one turn to the next."),
                    Parameter("order", choices: [order.rawValue] + otherOrders, help: "The order of turns."),
                    Parameter("seed", Self.seedRange, default: seed, help: "What shuffles a random order."),
                ]
            }
            if kind == .entrance || kind == .loop {
                parameters.append(
                    Parameter("pause", .time, default: pause, help: "Rest before it plays again."))
            }
            if kind == .change {
                parameters += [
                    hold.map { Parameter("hold", .time, default: $0, help: Parameter.hold.help) } ?? .hold,
                    Parameter(
                        "overlap", ChangeChoreography.overlapRange, default: overlap,
                        help: "The share of the exit during which the next text already enters."),
                ]
            }
            return parameters
        }
    }
}
