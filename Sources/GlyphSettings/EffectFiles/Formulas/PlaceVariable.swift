import GlyphEffects

/// A name that every formula may use, whose value differs from one unit of the text to the next.
enum PlaceVariable: String, CaseIterable {
    case offset, side, random, index, count, progress

    /// No parameter can have these. One that has any of the newer names hides it, so that its file keeps working.
    static let reservedNames = [offset, side, random].map(\.rawValue)

    /// Whether it is in px.
    var isLength: Bool { self == .offset }

    func value(at place: Choreography.Place) -> Formula.Variable {
        let value =
            switch self {
            case .offset: place.offset
            case .side: place.side
            case .random: place.random
            case .index: Double(place.index)
            case .count: Double(place.count)
            case .progress: place.progress
            }
        return Formula.Variable(value: value, isLength: isLength)
    }
}
