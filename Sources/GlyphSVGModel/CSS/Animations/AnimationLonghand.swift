/// One of the properties that the `animation` shorthand sets. The raw value is the name after "animation-".
enum AnimationLonghand: String, CaseIterable {
    case name
    case duration
    case delay
    case iterationCount = "iteration-count"
    case timingFunction = "timing-function"
    case direction
    case fillMode = "fill-mode"
    case playState = "play-state"

    static let propertyPrefix = "animation-"

    private static let properties = Dictionary(
        uniqueKeysWithValues: allCases.map { ($0, propertyPrefix + $0.rawValue) })

    var property: String { Self.properties[self] ?? "" }
}
