import GlyphGraphics
import GlyphMarkup
import GlyphScene

/// Writes motion as shared `@keyframes`, with a delay for each glyph in the custom property `--d`.
final class CSSAnimator: Animator {
    /// All that decides the rule of a class.
    private struct ClassKey: Hashable {
        let channel: Channel
        let stillOpacity: Double
        let paint: RGBA?
        let media: SVGResources.Media
    }

    private let resources: SVGResources
    private let clips: FittedClips
    private let trigger: Trigger
    private let hasDelays: Bool
    private var classNames: [ClassKey: String] = [:]

    init(_ scene: Scene, analysis: SceneAnalysis, resources: SVGResources) {
        self.resources = resources
        clips = FittedClips(analysis)
        trigger = scene.playback.trigger
        hasDelays = analysis.hasDelays
    }

    func animate(_ element: inout Element, with channel: Channel, of node: Node) {
        element.addClass(className(for: channel, of: node, under: .motion))
    }

    func animateUnderReducedMotion(_ element: inout Element, with channel: Channel, of node: Node) {
        element.addClass(className(for: channel, of: node, under: .reducedMotion))
    }

    func setDelay(of element: inout Element, to node: Node, inheritedDelay: Double?) {
        let timeline = node.timeline
        guard hasDelays, timeline.delay != inheritedDelay,
            let places = timeline.channels.flatMap(\.cues).map({ clips[$0.clip].timePlaces }).max()
        else { return }
        resources.style(&element, with: "--d:\(timeline.delay.short(places))s")
    }

    /// Media queries choose between the motions, so one copy serves.
    func drawing(_ draw: (NodeWriter.Copy) -> [Element]) -> [Element] { draw(.both) }

    func forceRepaint(of element: inout Element) {
        let name = resources.rootName
        resources.addRule(".\(name){animation:\(name) 1s}@keyframes \(name){0%{fill-opacity:.99}}")
    }

    /// The trigger is in each rule's selector.
    func connectTrigger(root: inout Element, hitArea: inout Element) {}

    /// What goes before an animated class in its selector.
    private var triggerSelector: String {
        switch trigger {
        case .load: ""
        case .click: ".\(resources.rootName):focus "
        case .hover: ".\(resources.rootName):hover "
        }
    }

    private func className(for channel: Channel, of node: Node, under media: SVGResources.Media) -> String {
        let key = ClassKey(
            channel: channel, stillOpacity: node.opacity, paint: node.fill?.fixedColor, media: media)
        if let name = classNames[key] { return name }
        let isDelayed = hasDelays && media == .motion
        let animations = channel.cues.indices.map {
            animation(ofCue: $0, in: channel, of: node, isDelayed: isDelayed)
        }
        let list = animations.joined(separator: ",")
        let name = resources.name(for: (media.query ?? "") + list) { name in
            resources.addRule("\(triggerSelector).\(name){animation:\(list)}", under: media)
        }
        classNames[key] = name
        return name
    }

    /// One item of the `animation` shorthand, with every default left out.
    private func animation(ofCue index: Int, in channel: Channel, of node: Node, isDelayed: Bool) -> String {
        let cue = channel.cues[index]
        let fitted = clips[cue.clip]
        let loopsOn = cue.count.isInfinite || (cue.count > 1 && index < channel.cues.count - 1)
        let keyframes = CSSKeyframes(fitted, of: channel.property, on: node, loopsOn: loopsOn)
        let name = resources.name(for: keyframes.body) { name in
            resources.addRule("@keyframes \(name){\(keyframes.body)}")
        }
        let count = cue.count.isFinite ? cue.count.inFull : "infinite"
        let words = [
            name, fitted.duration.inFull + "s", keyframes.easing,
            Self.delay(start: cue.start, places: fitted.timePlaces, isDelayed: isDelayed),
            count == "1" ? nil : count, Self.fillMode(ofCue: index, in: channel, of: node),
        ]
        return words.compactMap { $0 }.joined(separator: " ")
    }

    private static func delay(start: Double, places: Int, isDelayed: Bool) -> String? {
        guard start != 0 else { return isDelayed ? "var(--d)" : nil }
        let time = start.short(max(6, places)) + "s"
        return isDelayed ? "calc(var(--d) + \(time))" : time
    }

    private static func fillMode(ofCue index: Int, in channel: Channel, of node: Node) -> String? {
        let holdsOpening = index == 0 && node.differsFromStill(channel.openingValue, in: channel)
        let holdsClosing =
            index == channel.cues.count - 1 && node.differsFromStill(channel.closingValue, in: channel)
        return switch (holdsOpening, holdsClosing) {
        case (true, true): "both"
        case (true, false): "backwards"
        case (false, true): "forwards"
        case (false, false): nil
        }
    }
}
