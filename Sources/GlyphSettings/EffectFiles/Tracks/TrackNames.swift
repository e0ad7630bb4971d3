import GlyphEffects

/// The names that the tracks of one effect file may use.
struct TrackNames {
    /// The parameters that a formula may use.
    let numbers: [String]
    /// Those of the numbers that are in px.
    let lengths: [String]
    /// Those that a colour track may use.
    let colors: [String]

    /// - Parameters:
    ///   - declared: Every name under `parameters`. A faulty declaration counts, so that it is reported only once.
    ///   - parameters: The declarations that are sound.
    init(declared: [String], parameters: [Parameter]) {
        let colors = parameters.filter(\.isColor).map(\.name)
        let placeLengths = PlaceVariable.allCases.filter(\.isLength).map(\.rawValue)
        self.colors = colors
        numbers = declared.filter { !colors.contains($0) }
        lengths = parameters.filter(\.isLength).map(\.name) + placeLengths
    }
}

extension Parameter {
    var isColor: Bool {
        if case .color = kind { true } else { false }
    }

    var isLength: Bool {
        guard case .number(let quantity, _) = kind else { return false }
        return quantity.unit == .pixels
    }
}
