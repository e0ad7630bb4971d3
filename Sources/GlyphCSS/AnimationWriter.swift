import GlyphScene

/// Writes channels as shared `@keyframes`, and as the lists that the `animation` property takes.
package struct AnimationWriter {
    /// What comes before the start of a channel's time.
    package enum Wait: Hashable {
        case seconds(Double)
        /// The time in the custom property `--d`, by which elements that start at different times share one rule.
        case ofElement
    }

    private let sheet: ScopedSheet
    private let clips: FittedClips

    package init(_ analysis: SceneAnalysis, sheet: ScopedSheet) {
        self.sheet = sheet
        clips = FittedClips(analysis)
    }

    /// One item for each cue.
    package func list(playing channel: Channel, on value: AnimatedValue, after wait: Wait) -> String {
        channel.cues.indices.map { item(ofCue: $0, in: channel, on: value, after: wait) }
            .joined(separator: ",")
    }

    /// The declaration that gives an element the delay of a timeline; `nil` if that has no channels.
    package func delayDeclaration(for timeline: Timeline) -> String? {
        let places = timeline.channels.flatMap(\.cues).map { clips[$0.clip].timePlaces }.max()
        return places.map { "--d:\(timeline.delay.short($0))s" }
    }

    /// One item of the `animation` shorthand, with every default left out.
    private func item(ofCue index: Int, in channel: Channel, on value: AnimatedValue, after wait: Wait)
        -> String
    {
        let cue = channel.cues[index]
        let fitted = value.maxError.map { FittedClip(cue.clip, maxError: $0) } ?? clips[cue.clip]
        let loopsOn = cue.count.isInfinite || (cue.count > 1 && index < channel.cues.count - 1)
        let keyframes = CSSKeyframes(fitted, of: value, loopsOn: loopsOn)
        let count = cue.count.isFinite ? cue.count.inFull : "infinite"
        let words = [
            sheet.keyframesName(for: keyframes.body), fitted.duration.inFull + "s", keyframes.easing,
            Self.delay(start: cue.start, places: fitted.timePlaces, after: wait),
            count == "1" ? nil : count, Self.fillMode(ofCue: index, in: channel, on: value),
        ]
        return words.compactMap { $0 }.joined(separator: " ")
    }

    private static func delay(start: Double, places: Int, after wait: Wait) -> String? {
        func time(_ seconds: Double) -> String { seconds.short(max(6, places)) + "s" }
        switch wait {
        case .seconds(let seconds): return seconds + start == 0 ? nil : time(seconds + start)
        case .ofElement: return start == 0 ? "var(--d)" : "calc(var(--d) + \(time(start)))"
        }
    }

    private static func fillMode(ofCue index: Int, in channel: Channel, on value: AnimatedValue) -> String? {
        let holdsOpening = index == 0 && channel.openingValue.differs(from: value.still)
        let holdsClosing =
            index == channel.cues.count - 1 && channel.closingValue?.differs(from: value.still) == true
        return switch (holdsOpening, holdsClosing) {
        case (true, true): "both"
        case (true, false): "backwards"
        case (false, true): "forwards"
        case (false, false): nil
        }
    }
}
