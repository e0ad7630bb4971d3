import GlyphSupport
import GlyphTypeset

extension Effect {
    /// An effect that plays a choreography.
    public init(_ choreography: Choreography, name: String = "custom") {
        self.init(
            EffectDefinition(
                name: name, summary: "", kind: choreography.kind, unit: choreography.unit, parameters: []
            ) { _ in choreography })
    }

    /// A change, in which each text leaves by one choreography and the next enters by another.
    ///
    /// - Parameters:
    ///   - hold: How long each text stays, in seconds.
    ///   - overlap: The share of the exit, from 0 to 1, during which the entrance already plays.
    public init(
        exit: Choreography, entrance: Choreography, hold: Double? = nil, overlap: Double = 0,
        name: String = "custom"
    ) {
        let change = ChangeChoreography(exit: exit, entrance: entrance, overlap: overlap)
        self.init(
            EffectDefinition(name: name, summary: "", unit: entrance.unit, parameters: [.hold]) { _ in change
            },
            numbers: [.hold: hold])
    }
}

extension EffectDefinition {
    /// An effect whose choreography depends on its parameters.
    package init(
        name: String, summary: String, kind: Choreography.Kind, unit: Choreography.Unit,
        parameters: [Parameter],
        choreography: @escaping @Sendable (EffectContext) throws(Diagnostic) -> Choreography
    ) {
        let effectKind: Kind =
            switch kind {
            case .entrance: .entrance
            case .exit: .exit
            case .loop, .cycle: .loop
            }
        self.init(
            name: name, kind: effectKind, summary: summary, parameters: parameters, defaultSplit: unit.split
        ) { context throws(Diagnostic) in
            try ChoreographyPlayer(choreography(context), in: context).output()
        }
    }

    /// A change whose choreographies depend on its parameters, one of which must be `hold`.
    package init(
        name: String, summary: String, unit: Choreography.Unit, parameters: [Parameter],
        change: @escaping @Sendable (EffectContext) throws(Diagnostic) -> ChangeChoreography
    ) {
        let hold = parameters.first { $0.name == Parameter.hold.name } ?? .hold
        self.init(
            name: name, kind: .change, summary: summary, parameters: parameters, defaultSplit: unit.split,
            changeAlignment: .center
        ) { context throws(Diagnostic) in
            try ChangePlayer(change(context), hold: context[hold], in: context).output()
        }
    }
}

extension Choreography.Unit {
    fileprivate var split: Split {
        switch self {
        case .word: .word
        case .line: .line
        case .cluster, .block: .auto
        }
    }
}
