import GlyphEffects

/// A name that every formula may use, whose value differs from one unit of the text to the next.
enum PlaceVariable: String, CaseIterable {
    case offset
    case side
    case random

    static var names: [String] { allCases.map(\.rawValue) }

    /// Whether it is in px. The others are from -1 to 1.
    var isLength: Bool { self == .offset }

    func value(at place: Choreography.Place) -> Formula.Variable {
        let value =
            switch self {
            case .offset: place.offset
            case .side: place.side
            case .random: place.random
            }
        return Formula.Variable(value: value, isLength: isLength)
    }
}
