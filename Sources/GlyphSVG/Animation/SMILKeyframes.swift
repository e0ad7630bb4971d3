import GlyphCSS
import GlyphMarkup
import GlyphMotion
import GlyphScene
import GlyphSupport

/// The `animate` and `animateTransform` elements of one clip, with no start and no repeat.
struct SMILKeyframes {
    private let clip: FittedClip
    /// The element, with only what it animates.
    private let blank: Element
    /// One for each keyframe.
    private let values: [String]

    init(_ clip: FittedClip, of property: Property, on node: Node) {
        func transform(_ type: String) -> Element {
            Element("animateTransform", ["attributeName": "transform", "type": type])
        }
        func attribute(_ name: String) -> Element { Element("animate", ["attributeName": name]) }
        func number(_ frame: Keyframe) -> String { frame.value.x.inFull }
        func pair(_ frame: Keyframe) -> String { "\(frame.value.x.inFull) \(frame.value.y.inFull)" }

        self.clip = clip
        blank =
            switch property {
            case .translation: transform("translate")
            case .scale: transform("scale")
            case .rotation: transform("rotate")
            case .skew: transform("skewX")
            case .opacity: attribute("opacity")
            case .color: attribute("fill")
            case .dashOffset: attribute("stroke-dashoffset")
            // No browser plays this, so a document steps through fixed shapes instead.
            case .variation: attribute("font-variation-settings")
            case .number: preconditionFailure("no node plays a plain number")
            }
        values =
            switch property {
            case .translation: clip.keyframes.map(pair)
            case .scale: clip.keyframes.map { $0.value.x == $0.value.y ? number($0) : pair($0) }
            case .rotation, .skew, .opacity, .dashOffset, .variation, .number: clip.keyframes.map(number)
            case .color: clip.colors(on: node)
            }
    }

    /// An animation that plays the clip a number of times in each of its own rounds.
    func element(playing count: Int) -> Element {
        let frames = clip.keyframes
        let isDiscrete = clip.isDiscrete
        // A discrete animation needs only the keyframes at which a value starts to be held.
        let used =
            isDiscrete
            ? frames.indices.dropLast().filter { frames[$0].time < frames[$0 + 1].time }
            : Array(frames.indices)
        let entries = (0..<count).flatMap { turn in
            used.map { (frame: $0, time: (Double(turn) + frames[$0].time) / Double(count)) }
        }
        var element = blank
        element["values"] = entries.map { values[$0.frame] }.joined(separator: ";")
        element["keyTimes"] = entries.map(\.time.inFull).joined(separator: ";")
        element["calcMode"] = isDiscrete ? "discrete" : "spline"
        if !isDiscrete {
            let splines = entries.dropLast().map { frames[$0.frame].easing.numbers.joined(separator: " ") }
            element["keySplines"] = splines.joined(separator: ";")
        }
        let duration = count == 1 ? clip.duration : (clip.duration * Double(count)).rounded(places: 3)
        element["dur"] = Self.clockValue(duration, places: 9)
        return element
    }

    /// An animation that stays on the first value.
    func elementHoldingFirstValue(for duration: String) -> Element {
        var element = blank
        // WebKit ignores a transform animation with only one value.
        element["values"] = "\(values[0]);\(values[0])"
        element["dur"] = duration
        return element
    }

    /// Unlike a CSS time, it needs its leading zero.
    static func clockValue(_ seconds: Double, places: Int) -> String { seconds.decimal(places: places) + "s" }
}
