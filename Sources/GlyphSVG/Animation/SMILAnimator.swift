import GlyphGraphics
import GlyphMarkup
import GlyphMotion
import GlyphScene
import GlyphSupport

/// Writes motion as `animate` and `animateTransform` elements.
///
/// No style rule can stop SMIL, so the heading is drawn twice: a still copy that shows by default, and a
/// moving one that the reduced-motion query reveals. Each is a nested `<svg>`, which costs little while hidden.
final class SMILAnimator: Animator {
    private let definitions: SVGResources
    private let clips: FittedClips
    private let survey: SceneAnalysis
    private let trigger: Trigger
    private var templates: [Clip: Element] = [:]
    /// With a trigger, the id of the element from whose start the copy being drawn takes its time.
    private var clock: String?
    private lazy var hitID = definitions.makeName()
    private lazy var rootID = definitions.makeName()

    init(_ scene: Scene, survey: SceneAnalysis, definitions: SVGResources) {
        (self.definitions, self.survey) = (definitions, survey)
        // Firefox rounds SMIL times to the millisecond.
        clips = FittedClips(survey, slip: survey.hasFineDelays ? 0.0005 : 0)
        trigger = scene.playback.trigger
    }

    func animate(_ element: inout Element, with channel: Channel, of node: Node) {
        element.children += animations(for: channel, of: node, delay: node.timeline.delay)
    }

    func swap(_ element: inout Element, with channel: Channel, of node: Node) {
        element.children += animations(for: channel, of: node, delay: 0)
    }

    func finish(_ element: inout Element, of node: Node, inheritedDelay: Double?) {}

    func drawing(_ draw: (NodeWriter.Copy) -> [Element]) -> [Element] {
        guard survey.end > 0 else { return draw(.still) }
        func copy(_ kind: NodeWriter.Copy, named name: String) -> Element {
            clock = trigger != .load && (kind == .moving || survey.hasSwaps) ? definitions.makeName() : nil
            return Element(
                "svg", ["class": name, "display": kind == .moving ? "none" : nil, "overflow": "visible"],
                children: (clock.map { [clockElement(id: $0)] } ?? []) + draw(kind))
        }
        let (still, moving) = (definitions.makeName(), definitions.makeName())
        // The attribute alone would lose to a page's `svg { display: block }`.
        definitions.addRule(".\(moving){display:none}")
        definitions.addRule(".\(still){display:none}.\(moving){display:inline}", under: .motion)
        return [copy(.still, named: still), copy(.moving, named: moving)]
    }

    func forceRepaint(of element: inout Element) {
        element.children.append(
            Element("animate", ["attributeName": "fill-opacity", "values": ".99;1", "dur": "1s"]))
    }

    func connect(root: inout Element, hitArea: inout Element) {
        hitArea["id"] = hitID
        if trigger == .click { root["id"] = rootID }
    }

    /// Whether the motion stops when the pointer leaves. A finite one plays to its end.
    private var stopsOnLeaving: Bool { trigger == .hover && survey.end.isInfinite }

    /// One element takes the events, so that a second click cannot restart some glyphs and not others.
    private func clockElement(id: String) -> Element {
        Element(
            "set",
            [
                "id": id, "attributeName": "stroke", "to": "none",
                "begin": trigger == .click ? "\(hitID).click;\(rootID).keydown" : "\(hitID).mouseover",
                "dur": survey.end.isFinite ? seconds(survey.end, places: 6) : "indefinite",
                "end": stopsOnLeaving ? "\(hitID).mouseout" : nil,
                "restart": survey.endsChanged && !stopsOnLeaving ? "never" : "whenNotActive",
            ])
    }

    private func animations(for channel: Channel, of node: Node, delay: Double) -> [Element] {
        var result: [Element] = []
        let first = channel.cues[0]
        let places = clips[first.clip].timePlaces
        // SMIL cannot fill backward, so the wait is an animation of its own.
        if delay + first.start > 0, node.differsFromStill(channel.openingValue, in: channel) {
            // WebKit ignores a transform animation with only one value.
            let value = clips[first.clip].keyframes[0].value
            var wait = animation(of: channel.property, values: [value, value])
            wait["dur"] = seconds(max(delay + first.start, 0.001), places: places)
            result.append(timed(wait, begin: 0, places: places))
        }
        for (index, cue) in channel.cues.enumerated() {
            var element = template(for: cue.clip)
            if cue.count != 1 {
                element["repeatCount"] = cue.count.isFinite ? cue.count.decimal(places: 9) : "indefinite"
            }
            if index == channel.cues.count - 1, node.differsFromStill(channel.closingValue, in: channel) {
                element["fill"] = "freeze"
            }
            result.append(
                timed(element, begin: delay + cue.start, places: cue.start == 0 ? places : max(places, 6)))
        }
        return result
    }

    private func timed(_ animation: Element, begin: Double, places: Int) -> Element {
        var element = animation
        let offset = begin.rounded(places: places) == 0 ? nil : seconds(begin, places: places)
        guard let clock else {
            element["begin"] = offset
            return element
        }
        element["begin"] = "\(clock).begin" + (offset.map { begin > 0 ? "+" + $0 : $0 } ?? "")
        if stopsOnLeaving { element["end"] = "\(clock).end" }
        return element
    }

    /// All of a clip's animation but its timing.
    private func template(for clip: Clip) -> Element {
        if let element = templates[clip] { return element }
        let fitted = clips[clip]
        var frames = fitted.keyframes
        if fitted.isDiscrete {
            frames = frames.indices.filter { $0 + 1 < frames.count && frames[$0].time < frames[$0 + 1].time }
                .map { frames[$0] }
        }
        var element = animation(of: clip.property, values: frames.map(\.value))
        element["keyTimes"] = frames.map { $0.time.short(9) }.joined(separator: ";")
        element["calcMode"] = fitted.isDiscrete ? "discrete" : "spline"
        if !fitted.isDiscrete {
            element["keySplines"] = frames.dropLast().map { $0.easing.numbers.joined(separator: " ") }.joined(
                separator: ";")
        }
        element["dur"] = seconds(fitted.duration, places: 9)
        templates[clip] = element
        return element
    }

    private func animation(of property: Property, values: [Vector]) -> Element {
        let list = values.map { value in
            if property == .color { return Color.rgba(RGBA(levels: value)).css }
            let isPair = property == .translation || property == .scale && value.x != value.y
            return isPair ? "\(value.x.short(9)) \(value.y.short(9))" : value.x.short(9)
        }.joined(separator: ";")
        func transform(_ type: String) -> Element {
            Element("animateTransform", ["attributeName": "transform", "type": type, "values": list])
        }
        return switch property {
        case .translation: transform("translate")
        case .scale: transform("scale")
        case .rotation: transform("rotate")
        case .skew: transform("skewX")
        case .opacity: Element("animate", ["attributeName": "opacity", "values": list])
        case .color: Element("animate", ["attributeName": "fill", "values": list])
        case .dashOffset: Element("animate", ["attributeName": "stroke-dashoffset", "values": list])
        }
    }

    /// A clock value. Unlike a CSS time, it needs its leading zero.
    private func seconds(_ time: Double, places: Int) -> String { time.decimal(places: places) + "s" }
}
