import GlyphMarkup

/// One animation that the cascade gives to one element.
package struct CSSAnimation {
    /// Equal for animations that change their elements alike, so that one can be judged for all.
    package struct Signature: Hashable {
        let sourceOffset: Int
        let keyframesOffset: Int?
        let duration: AnimationDuration?
        let iterationsPlayed: Double
    }

    /// Style sheets often stop motion with a duration such as 0.01ms. Nothing this short can be seen.
    private static let longestUnseenSeconds = 0.02

    package var element: SourceElement
    package let name: String
    /// The declaration that names it.
    package let source: Declaration
    /// `nil` if nothing sets it.
    package let duration: AnimationDuration?
    package let iterationCount: Double
    package let easing: Token?
    package let alternates: Bool
    package let isReversed: Bool
    package let fillMode: String
    let isPaused: Bool
    /// `nil` if no rule of that name applies.
    package let keyframes: Keyframes?

    package var signature: Signature {
        Signature(
            sourceOffset: source.offset, keyframesOffset: keyframes?.offset, duration: duration,
            iterationsPlayed: isPaused ? 0 : iterationCount)
    }

    /// Whether it runs, and lasts long enough to be seen.
    package var plays: Bool {
        guard keyframes != nil, !isPaused, iterationCount > 0 else { return false }
        switch duration {
        case .seconds(let seconds): return seconds > Self.longestUnseenSeconds
        case .unknown: return true
        case nil: return false
        }
    }

    package var fillsForwards: Bool { fillMode == "forwards" || fillMode == "both" }
}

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
