import GlyphGraphics
import GlyphMotion
import GlyphScene
import GlyphSupport
import GlyphTypeset

/// All that an effect works from: the laid-out texts, its settings, and how it will be played.
package struct EffectContext {
    let texts: [String]
    /// One for each text, aligned in a block as wide as the widest.
    let layouts: [TextLayout]
    /// The font size, in px.
    package let size: Double
    let playback: Playback
    /// The period of a longer row of the same heading, which this one must fit.
    var sharedPeriod: Double?
    private let arguments: [String: Argument]

    init(
        _ texts: [String], effect: Effect, typesetter: any Typesetter, size: Double, split: Split?,
        playback: Playback
    )
        throws(Diagnostic)
    {
        let layouts = try texts.map { text throws(Diagnostic) in
            try typesetter.layout(
                text, split: split ?? effect.definition.split, features: effect.definition.features)
        }
        if let blank = layouts.firstIndex(where: \.inkBounds.isNull) {
            throw Diagnostic(
                texts.count == 1 ? "the text has nothing to draw" : "text \(blank + 1) has nothing to draw",
                hint: "give at least one visible character")
        }
        let width = layouts.map(\.width).max() ?? 0
        self.layouts = layouts.map { $0.widened(to: width) }
        (self.texts, self.size, self.playback) = (texts, size, playback)
        arguments = effect.arguments
    }

    /// The layout of an effect that takes one text.
    var layout: TextLayout { layouts[0] }

    /// The number of rounds; it may be infinite.
    var rounds: Double { playback.repeats.count }

    /// The value of a numeric parameter.
    package subscript(parameter: Parameter) -> Double {
        if case .number(let value) = arguments[parameter.name] { return value }
        guard case .number(let quantity, let value) = parameter.kind else { return 0 }
        return quantity.unit == .pixels ? value * size / 34 : value
    }

    func isOn(_ parameter: Parameter) -> Bool {
        if case .flag(true) = arguments[parameter.name] { true } else { false }
    }

    package func color(_ parameter: Parameter) -> RGBA? {
        if case .color(let color) = arguments[parameter.name] {
            color
        } else if case .color(let color) = parameter.kind {
            color
        } else {
            nil
        }
    }

    package func choice(_ parameter: Parameter) -> String {
        if case .choice(let choice) = arguments[parameter.name] {
            choice
        } else {
            parameter.defaultDescription
        }
    }

    /// The length of a round that takes `seconds` and can rest afterwards. `advice` says how to shorten it.
    func period(_ seconds: Double, advice: String) throws(Diagnostic) -> Double {
        guard seconds <= Limits.period else {
            let length = seconds < 1e9 ? "\(seconds.decimal(places: 3)) s" : "years"
            throw Diagnostic(
                "one loop would last \(length), past the limit of \(Int(Limits.period).grouped) s",
                hint: advice)
        }
        return max(seconds, sharedPeriod ?? 0)
    }

    /// How many cycles of a loop that never rests make a round, and the length of that round.
    func cycles(of seconds: Double, advice: String) throws(Diagnostic) -> (count: Double, period: Double) {
        let period = try period(seconds, advice: advice)
        return (max((period / seconds).rounded(), 1), period)
    }

    /// The timeline of an entrance that plays `clips` after `delay`.
    ///
    /// Played once, all clusters share `clips`. Repeated, each needs its own, so that all vanish together.
    func entering(_ clips: [Clip], after delay: Double, period: Double) -> Timeline {
        guard rounds > 1 else { return Timeline(delay: delay, clips.map { Channel($0, count: 1) }) }
        return Timeline(clips.map { looping($0.property, $0.curve.delayed(by: delay).extended(to: period)) })
    }

    /// A channel that plays `curve` once in each round.
    func looping(_ property: Property, _ curve: Curve) -> Channel {
        Channel(Clip(property, curve), count: rounds)
    }
}

extension TextLayout {
    /// A node for each cluster with ink. The index counts spaces, which take their turn and draw nothing.
    func nodes(_ make: (_ index: Int, Cluster) -> Node) -> [Node] {
        clusters.enumerated().filter { !$0.element.glyphs.isEmpty }.map(make)
    }
}

extension Node {
    /// The glyphs of `cluster`, moving about `anchor`.
    init(_ cluster: Cluster, about anchor: Point, _ timeline: Timeline) {
        self.init(cluster.glyphs, anchoredAt: anchor)
        self.timeline = timeline
    }
}
