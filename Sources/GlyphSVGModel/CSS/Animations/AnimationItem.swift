/// One of the animations in a comma-separated value. What the declaration does not give is `nil`.
package struct AnimationItem {
    static let directions = ["normal", "reverse", "alternate", "alternate-reverse"]
    static let fillModes = ["none", "forwards", "backwards", "both"]
    static let playStates = ["running", "paused"]

    package var name: String?
    var duration: AnimationDuration?
    var iterationCount: Double?
    var easing: Token?
    var direction: String?
    var fillMode: String?
    var playState: String?
    package var hasDelay = false

    /// Gives `token` to the first part that is still empty and can take it, as the shorthand's grammar does.
    ///
    /// - Parameter longhand: The only part that may take it, or `nil` in the shorthand.
    /// - Returns: Whether some part took it.
    mutating func take(_ token: Token, as longhand: AnimationLonghand?) -> Bool {
        if token.kind == .function, !Easing.isFunction(token) { return takeCalculation(token, as: longhand) }
        if let seconds = token.seconds { return takeTime(.seconds(seconds), as: longhand) }
        if longhand == .duration, token.keyword == "auto" { return takeTime(.unknown, as: longhand) }

        func fill<Value>(_ part: AnimationLonghand, _ slot: inout Value?, with value: Value?) -> Bool {
            guard longhand == nil || longhand == part else { return false }
            guard slot == nil, let value else { return false }
            slot = value
            return true
        }
        func keyword(among choices: [String]) -> String? {
            guard let keyword = token.keyword, choices.contains(keyword) else { return nil }
            return keyword
        }

        if fill(.timingFunction, &easing, with: Easing.isValid(token) ? token : nil) { return true }
        if fill(.iterationCount, &iterationCount, with: Self.iterationCount(in: token)) { return true }
        if fill(.direction, &direction, with: keyword(among: Self.directions)) { return true }
        if fill(.fillMode, &fillMode, with: keyword(among: Self.fillModes)) { return true }
        if fill(.playState, &playState, with: keyword(among: Self.playStates)) { return true }
        let canBeName = token.kind == .string || token.kind == .ident
        return fill(.name, &name, with: canBeName ? token.text : nil)
    }

    /// A calculation may give a time or a count.
    /// One that cannot be worked out is assumed to be a valid duration.
    private mutating func takeCalculation(_ token: Token, as longhand: AnimationLonghand?) -> Bool {
        guard Calculation.isComputed(token), Calculation.fault(in: token) == nil else { return false }
        if let result = Calculation.evaluate(token) { return take(result, as: longhand) }
        if duration == nil { duration = .unknown }
        return true
    }

    /// The first time is the duration and the second is the delay. A negative time can only be the delay.
    private mutating func takeTime(_ time: AnimationDuration, as longhand: AnimationLonghand?) -> Bool {
        let isNegative = (time.knownSeconds ?? 0) < 0
        let allowsDuration = longhand == nil || longhand == .duration
        if allowsDuration, duration == nil, !isNegative {
            duration = time
            return true
        }
        let allowsDelay = longhand == nil || longhand == .delay
        guard allowsDelay, !hasDelay else { return false }
        hasDelay = true
        return true
    }

    private static func iterationCount(in token: Token) -> Double? {
        if token.keyword == "infinite" { return .infinity }
        guard token.kind == .number, token.number >= 0 else { return nil }
        return token.number
    }
}
