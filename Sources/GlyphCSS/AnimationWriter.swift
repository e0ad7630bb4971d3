import GlyphMotion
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

    /// One item for each cue, with no delay, for a timeline other than the clock.
    package func undelayedItems(playing channel: Channel, on value: AnimatedValue) -> [String] {
        channel.cues.indices.map { item(ofCue: $0, in: channel, on: value, after: nil) }
    }

    /// The delay of a timeline as a CSS time; `nil` if it has no channels.
    package func delay(of timeline: Timeline) -> String? {
        let places = timeline.channels.flatMap(\.cues).map { clips[$0.clip].timePlaces }.max()
        return places.map { timeline.delay.short($0) + "s" }
    }

    /// One item of the `animation` shorthand, with every default left out.
    private func item(ofCue index: Int, in channel: Channel, on value: AnimatedValue, after wait: Wait?)
        -> String
    {
        let cue = channel.cues[index]
        let fitted = value.maxError.map { FittedClip(cue.clip, maxError: $0) } ?? clips[cue.clip]
        let loopsOn = cue.count.isInfinite || (cue.count > 1 && index < channel.cues.count - 1)
        let keyframes = CSSKeyframes(fitted, of: value, loopsOn: loopsOn)
        let count = cue.count.isFinite ? cue.count.inFull : "infinite"
        let words = [
            sheet.keyframesName(for: keyframes.body), fitted.duration.inFull + "s", keyframes.easing,
            wait.flatMap { Self.delay(start: cue.start, places: fitted.timePlaces, after: $0) },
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

/// The inside of one `@keyframes` rule.
struct CSSKeyframes {
    /// A keyframe as CSS has it.
    private struct Stop {
        /// A fraction of the duration.
        var time: Double
        /// The index of its keyframe in the clip.
        let frame: Int
        /// `nil` where the value does not change, so that any will do.
        var easing: String?

        var selector: String { time >= 1 ? "to" : (time * 100).inFull + "%" }
    }

    let body: String
    /// The easing for the `animation` shorthand. Keyframes name only the others.
    let easing: String

    /// The part of the duration that a jump takes.
    private static let instant = 1e-6

    /// - Parameter loopsOn: Whether the clip repeats, and is never left standing on its last keyframe.
    init(_ clip: FittedClip, of value: AnimatedValue, loopsOn: Bool) {
        var stops = Self.stops(of: clip.keyframes)
        // A missing last keyframe means the still value. A missing first one is not safe in WebKit.
        let endsOnStill = value.impliesLastKeyframe && clip.keyframes.last?.value == value.still
        if stops.count > 1, endsOnStill {
            stops.removeLast()
        } else if stops.count > 1, loopsOn {
            // Optimisers drop the last keyframe of a loop, so it is written an instant earlier.
            stops[stops.count - 1].time = 1 - Self.instant
            if stops[stops.count - 2].time > 1 - 2 * Self.instant { stops.removeLast() }
        }
        easing = Self.commonestEasing(in: stops)
        let declarations = value.declarations(clip)

        // Stops with the same declarations share a block.
        var blocks: [String] = []
        var selectorsByBlock: [String: [String]] = [:]
        for stop in stops {
            var block = declarations[stop.frame]
            if let own = stop.easing, own != easing { block += ";animation-timing-function:" + own }
            if selectorsByBlock[block] == nil { blocks.append(block) }
            selectorsByBlock[block, default: []].append(stop.selector)
        }
        body = blocks.map { "\(selectorsByBlock[$0, default: []].joined(separator: ",")){\($0)}" }.joined()
    }

    /// CSS allows one keyframe at a time, and a jump has two. So a jump after a rest becomes a step, and any other
    /// takes a millionth of the duration.
    private static func stops(of frames: [Keyframe]) -> [Stop] {
        var stops: [Stop] = []
        for (index, frame) in frames.enumerated() {
            let next = index + 1 < frames.count ? frames[index + 1] : nil
            guard next?.time == frame.time else {
                let moves = next != nil && next?.value != frame.value
                stops.append(
                    Stop(time: frame.time, frame: index, easing: moves ? css(frame.easing) : nil))
                continue
            }
            guard let previous = stops.last else { continue }
            if frames[previous.frame].value == frame.value {
                stops[stops.count - 1].easing = "step-end"
            } else {
                let instant = min(Self.instant, (frame.time - previous.time) / 1000)
                stops.append(Stop(time: frame.time - instant, frame: index, easing: "step-end"))
            }
        }
        return stops
    }

    private static func commonestEasing(in stops: [Stop]) -> String {
        let easings = stops.compactMap(\.easing)
        var counts: [String: Int] = [:]
        for easing in easings { counts[easing, default: 0] += 1 }
        return easings.max { counts[$0, default: 0] < counts[$1, default: 0] } ?? "linear"
    }

    private static func css(_ easing: Easing) -> String {
        easing == .linear ? "linear" : "cubic-bezier(\(easing.numbers.joined(separator: ",")))"
    }

}
