import GlyphGraphics
import GlyphMotion
import GlyphScene

/// The inside of one `@keyframes` rule.
struct CSSKeyframes {
    /// A keyframe as CSS has it.
    private struct Stop {
        /// A fraction of the duration.
        let time: Double
        let value: Vector
        /// `nil` where the value does not change, so that any will do.
        var easing: String?

        var selector: String { time >= 1 ? "to" : (time * 100).inFull + "%" }
    }

    let body: String
    /// The easing for the `animation` shorthand. Keyframes name only the others.
    let easing: String

    init(_ clip: FittedClip, of property: Property, stillValue: Vector?) {
        var stops = Self.stops(of: clip.keyframes)
        // A missing last keyframe means the still value. A missing first one is not safe in WebKit.
        if stops.count > 1, stops.last?.value == stillValue { stops.removeLast() }
        easing = Self.commonestEasing(in: stops)
        let isVertical = clip.keyframes.allSatisfy { $0.value.x == 0 }

        // Stops with the same declarations share a block.
        var blocks: [String] = []
        var selectorsByBlock: [String: [String]] = [:]
        for stop in stops {
            var block = Self.declaration(of: property, stop.value, isVertical: isVertical)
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
                    Stop(time: frame.time, value: frame.value, easing: moves ? css(frame.easing) : nil))
                continue
            }
            guard let previous = stops.last else { continue }
            if previous.value == frame.value {
                stops[stops.count - 1].easing = "step-end"
            } else {
                let instant = min(1e-6, (frame.time - previous.time) / 1000)
                stops.append(Stop(time: frame.time - instant, value: frame.value, easing: "step-end"))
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

    private static func declaration(of property: Property, _ value: Vector, isVertical: Bool) -> String {
        func length(_ number: Double) -> String { number == 0 ? "0" : number.inFull + "px" }
        let x = value.x.inFull
        let y = value.y.inFull
        return switch property {
        case .translation where isVertical: "transform:translateY(\(length(value.y)))"
        case .translation: "transform:translate(\(length(value.x)),\(length(value.y)))"
        case .scale: x == y ? "transform:scale(\(x))" : "transform:scale(\(x),\(y))"
        case .rotation: "transform:rotate(\(x)deg)"
        case .skew: "transform:skewX(\(x)deg)"
        case .opacity: "opacity:\(x)"
        case .color: "fill:" + Color.rgba(RGBA(levels: value)).css
        case .dashOffset: "stroke-dashoffset:\(x)"
        }
    }
}
