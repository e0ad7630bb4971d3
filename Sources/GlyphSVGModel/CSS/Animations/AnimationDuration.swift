/// How long one iteration of a CSS animation lasts.
package enum AnimationDuration: Hashable {
    case seconds(Double)
    /// It is set, but in a way that is not followed here.
    case unknown

    var knownSeconds: Double? {
        guard case .seconds(let seconds) = self else { return nil }
        return seconds
    }
}
