/// One of the properties that the `animation` shorthand sets. The raw value is the name after "animation-".
enum AnimationLonghand: String {
    case name
    case duration
    case delay
    case iterationCount = "iteration-count"
    case timingFunction = "timing-function"
    case direction
    case fillMode = "fill-mode"
    case playState = "play-state"

    static let propertyPrefix = "animation-"

    var property: String { Self.propertyPrefix + rawValue }
}
