import GlyphGraphics
import GlyphMotion
import GlyphScene

/// The inside of one `@keyframes` rule.
struct CSSKeyframes {
    /// A keyframe. Its easing is `nil` where the value does not change, so that any will do.
    private typealias Stop = (time: Double, value: Vector, easing: String?)

    let body: String
    /// The easing for the `animation` shorthand; keyframes name only the others.
    let easing: String

    init(_ clip: FittedClip, of property: Property, stillValue: Vector) {
        var stops = Self.stops(of: clip.keyframes)
        // A missing last keyframe means the still value. A missing first one is not safe in WebKit.
        if stops.count > 1, stops[stops.count - 1].value == stillValue { stops.removeLast() }
        let easings = stops.compactMap(\.easing)
        let uses = Dictionary(easings.map { ($0, 1) }, uniquingKeysWith: +)
        let common = easings.max { uses[$0, default: 0] < uses[$1, default: 0] } ?? "linear"
        let isVertical = clip.keyframes.allSatisfy { $0.value.x == 0 }
        var blocks: [(selectors: [String], declarations: String)] = []
        var indices: [String: Int] = [:]
        for stop in stops {
            var declarations = Self.declaration(of: property, stop.value, isVertical: isVertical)
            if let own = stop.easing, own != common { declarations += ";animation-timing-function:" + own }
            let index = indices[declarations] ?? blocks.count
            if index == blocks.count { blocks.append(([], declarations)) }
            indices[declarations] = index
            blocks[index].selectors.append(stop.time >= 1 ? "to" : (stop.time * 100).short(9) + "%")
        }
        body = blocks.map { "\($0.selectors.joined(separator: ",")){\($0.declarations)}" }.joined()
        easing = common
    }

    /// CSS allows one keyframe at a time. A jump after a rest is a step; any other takes a millionth of the loop.
    private static func stops(of frames: [Keyframe]) -> [Stop] {
        var stops: [Stop] = []
        for (index, frame) in frames.enumerated() {
            let next = index + 1 < frames.count ? frames[index + 1] : nil
            if next?.time != frame.time {
                let moves = next.map { $0.value != frame.value } ?? false
                stops.append((frame.time, frame.value, moves ? css(frame.easing) : nil))
            } else if let last = stops.last, last.value == frame.value {
                stops[stops.count - 1].easing = "step-end"
            } else if let last = stops.last {
                stops.append(
                    (frame.time - min(1e-6, (frame.time - last.time) / 1000), frame.value, "step-end"))
            }
        }
        return stops
    }

    private static func css(_ easing: Easing) -> String {
        easing == .linear ? "linear" : "cubic-bezier(\(easing.numbers.joined(separator: ",")))"
    }

    private static func declaration(of property: Property, _ value: Vector, isVertical: Bool) -> String {
        func length(_ number: Double) -> String { number == 0 ? "0" : number.short(9) + "px" }
        let (x, y) = (value.x.short(9), value.y.short(9))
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

extension Easing {
    /// The four numbers, as both CSS and SMIL write them.
    var numbers: [String] { [x1, y1, x2, y2].map { $0.short(5) } }
}
