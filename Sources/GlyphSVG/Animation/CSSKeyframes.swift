import GlyphGraphics
import GlyphMotion
import GlyphScene
import GlyphWebFont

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
    init(_ clip: FittedClip, of property: Property, on node: Node, loopsOn: Bool) {
        var stops = Self.stops(of: clip.keyframes)
        // A missing last keyframe means the still value. A missing first one is not safe in WebKit.
        // The still value of a variation is `normal`, to which browsers jump.
        let endsOnStill =
            property != .variation && clip.keyframes.last?.value == node.stillValue(of: property)
        if stops.count > 1, endsOnStill {
            stops.removeLast()
        } else if stops.count > 1, loopsOn {
            // Optimisers drop the last keyframe of a loop, so it is written an instant earlier.
            stops[stops.count - 1].time = 1 - Self.instant
            if stops[stops.count - 2].time > 1 - 2 * Self.instant { stops.removeLast() }
        }
        easing = Self.commonestEasing(in: stops)
        let declarations = Self.declarations(of: property, in: clip, on: node)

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

    /// One for each keyframe.
    private static func declarations(of property: Property, in clip: FittedClip, on node: Node) -> [String] {
        let values = clip.keyframes.map(\.value)
        func length(_ number: Double) -> String { number == 0 ? "0" : number.inFull + "px" }
        func factors(_ value: Vector) -> String {
            value.x.inFull == value.y.inFull ? value.x.inFull : "\(value.x.inFull),\(value.y.inFull)"
        }
        return switch property {
        case .translation where values.allSatisfy({ $0.x == 0 }):
            values.map { "transform:translateY(\(length($0.y)))" }
        case .translation: values.map { "transform:translate(\(length($0.x)),\(length($0.y)))" }
        case .scale: values.map { "transform:scale(\(factors($0)))" }
        case .rotation: values.map { "transform:rotate(\($0.x.inFull)deg)" }
        case .skew: values.map { "transform:skewX(\($0.x.inFull)deg)" }
        case .opacity: values.map { "opacity:\($0.x.inFull)" }
        case .color: clip.colors(on: node).map { "fill:" + $0 }
        case .dashOffset: values.map { "stroke-dashoffset:\($0.x.inFull)" }
        case .variation: variationSettings(for: values)
        }
    }

    /// Every keyframe must name the same axes, or browsers jump between them.
    private static func variationSettings(for values: [Vector]) -> [String] {
        let places = values.map(\.components)
        let moving = places[0].indices.filter { axis in axis == 0 || places.contains { $0[axis] != 0 } }
        return places.map { place in
            let settings = moving.map { "'\(WebFont.axisTag($0))' \(place[$0].inFull)" }
            return "font-variation-settings:" + settings.joined(separator: ",")
        }
    }
}
