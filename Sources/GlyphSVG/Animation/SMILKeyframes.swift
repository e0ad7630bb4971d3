import GlyphGraphics
import GlyphMarkup
import GlyphMotion
import GlyphScene
import GlyphSupport

/// The `animate` and `animateTransform` elements of clips, with no start and no repeat.
enum SMILKeyframes {
    static func element(for clip: FittedClip, of property: Property) -> Element {
        let isDiscrete = clip.isDiscrete
        let frames = isDiscrete ? steps(in: clip.keyframes) : clip.keyframes
        var element = element(of: property, values: frames.map(\.value))
        element["keyTimes"] = frames.map(\.time.inFull).joined(separator: ";")
        element["calcMode"] = isDiscrete ? "discrete" : "spline"
        if !isDiscrete {
            let splines = frames.dropLast().map { $0.easing.numbers.joined(separator: " ") }
            element["keySplines"] = splines.joined(separator: ";")
        }
        element["dur"] = clockValue(clip.duration, places: 9)
        return element
    }

    /// An animation that stays on one value.
    static func element(holding value: Vector, of property: Property, for duration: String) -> Element {
        // WebKit ignores a transform animation with only one value.
        var element = element(of: property, values: [value, value])
        element["dur"] = duration
        return element
    }

    /// Unlike a CSS time, it needs its leading zero.
    static func clockValue(_ seconds: Double, places: Int) -> String { seconds.decimal(places: places) + "s" }

    /// The keyframes at which a value starts to be held.
    private static func steps(in frames: [Keyframe]) -> [Keyframe] {
        zip(frames, frames.dropFirst()).filter { frame, next in frame.time < next.time }.map(\.0)
    }

    private static func element(of property: Property, values: [Vector]) -> Element {
        func transform(_ type: String, _ spell: (Vector) -> String) -> Element {
            let list = values.map(spell).joined(separator: ";")
            return Element("animateTransform", ["attributeName": "transform", "type": type, "values": list])
        }
        func attribute(_ name: String, _ spell: (Vector) -> String) -> Element {
            Element("animate", ["attributeName": name, "values": values.map(spell).joined(separator: ";")])
        }
        func number(_ value: Vector) -> String { value.x.inFull }
        func pair(_ value: Vector) -> String { "\(value.x.inFull) \(value.y.inFull)" }
        return switch property {
        case .translation: transform("translate", pair)
        case .scale: transform("scale") { $0.x == $0.y ? number($0) : pair($0) }
        case .rotation: transform("rotate", number)
        case .skew: transform("skewX", number)
        case .opacity: attribute("opacity", number)
        case .color: attribute("fill") { Color.rgba(RGBA(levels: $0)).css }
        case .dashOffset: attribute("stroke-dashoffset", number)
        }
    }
}
