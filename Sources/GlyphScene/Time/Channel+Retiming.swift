import GlyphMotion
import GlyphSupport

extension Channel {
    /// The first `duration` seconds of the channel, with its repeats written out.
    package func unrolled(for duration: Double) throws(Diagnostic) -> Curve {
        var parts = [Curve(openingValue, for: min(cues[0].start, duration))]
        var breakpointCount = 0.0
        for cue in cues where cue.start < duration {
            let curve = cue.clip.curve
            let count = min(cue.count, (duration - cue.start) / curve.duration)
            breakpointCount += count * Double(curve.breakpoints.count)
            guard breakpointCount <= Double(Curve.breakpointLimit) else { throw .tooManyTurns }
            let wholeCount = count.rounded(.down)
            parts += repeatElement(curve, count: Int(wholeCount))
            if count > wholeCount { parts.append(curve.cut(to: (count - wholeCount) * curve.duration)) }
        }
        return Curve(joining: parts).cut(to: duration)
    }

    /// The channel with other clips, and with its cues' starts multiplied by `factor`.
    package func replacingClips(scalingStartsBy factor: Double = 1, _ replace: (Clip) -> Clip) -> Channel {
        let replaced = cues.map { Cue(replace($0.clip), at: $0.start * factor, count: $0.count) }
        return Channel(replaced[0], Array(replaced.dropFirst()))
    }
}

extension Diagnostic {
    static var tooManyTurns: Diagnostic {
        Diagnostic(
            "one round would turn more often than the limit of \(Curve.breakpointLimit.grouped)",
            hint: "shorten the stay, or slow the effect down")
    }
}

/// Makes new clips of old ones, each once, so that things which shared a clip go on sharing one.
package final class ClipMap {
    private let transform: (Clip) -> Clip
    private var known: [Clip: Clip] = [:]

    package init(_ transform: @escaping (Clip) -> Clip) { self.transform = transform }

    package func callAsFunction(_ channel: Channel, scalingStartsBy factor: Double = 1) -> Channel {
        channel.replacingClips(scalingStartsBy: factor) { clip in
            let result = known[clip] ?? transform(clip)
            known[clip] = result
            return result
        }
    }

    package func callAsFunction(_ timeline: Timeline) -> Timeline {
        Timeline(delay: timeline.delay, timeline.channels.map { self($0) })
    }
}
