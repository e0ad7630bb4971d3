import GlyphMarkup
import GlyphScene

/// Writes motion as shared `@keyframes`, with a delay for each glyph in the custom property `--d`.
final class CSSAnimator: Animator {
    private struct Playing: Hashable {
        let channel: Channel
        let stillOpacity: Double
        let media: SVGResources.Media
    }

    private let definitions: SVGResources
    private let clips: FittedClips
    private let trigger: Trigger
    private let hasDelays: Bool
    private var classes: [Playing: String] = [:]

    init(_ scene: Scene, survey: SceneAnalysis, definitions: SVGResources) {
        self.definitions = definitions
        clips = FittedClips(survey)
        trigger = scene.playback.trigger
        hasDelays = survey.hasDelays
    }

    func animate(_ element: inout Element, with channel: Channel, of node: Node) {
        element.addClass(className(for: channel, of: node, under: .motion))
    }

    func swap(_ element: inout Element, with channel: Channel, of node: Node) {
        element.addClass(className(for: channel, of: node, under: .reducedMotion))
    }

    func finish(_ element: inout Element, of node: Node, inheritedDelay: Double?) {
        guard hasDelays, !node.timeline.channels.isEmpty, node.timeline.delay != inheritedDelay else {
            return
        }
        let places = node.timeline.channels.flatMap(\.cues).map { clips[$0.clip].timePlaces }.max() ?? 3
        definitions.style(&element, with: "--d:\(node.timeline.delay.short(places))s")
    }

    func drawing(_ draw: (NodeWriter.Copy) -> [Element]) -> [Element] { draw(.both) }

    func forceRepaint(of element: inout Element) {
        let name = SVGResources.scope
        definitions.addRule(".\(name){animation:\(name) 1s}@keyframes \(name){0%{fill-opacity:.99}}")
    }

    func connect(root: inout Element, hitArea: inout Element) {}

    private func className(for channel: Channel, of node: Node, under media: SVGResources.Media) -> String {
        let key = Playing(channel: channel, stillOpacity: node.opacity, media: media)
        if let name = classes[key] { return name }
        let animations = channel.cues.indices.map {
            animation(ofCue: $0, in: channel, of: node, isDelayed: hasDelays && media == .motion)
        }.joined(separator: ",")
        let state =
            [.click: ":focus ", .hover: ":hover "][trigger].map { "." + SVGResources.scope + $0 } ?? ""
        let name = definitions.name(for: media.rawValue + animations) {
            definitions.addRule("\(state).\($0){animation:\(animations)}", under: media)
        }
        classes[key] = name
        return name
    }

    private func animation(ofCue index: Int, in channel: Channel, of node: Node, isDelayed: Bool) -> String {
        let cue = channel.cues[index]
        let fitted = clips[cue.clip]
        let keyframes = CSSKeyframes(
            fitted, of: channel.property, stillValue: node.stillValue(of: channel.property))
        let name = definitions.name(for: keyframes.body) {
            definitions.addRule("@keyframes \($0){\(keyframes.body)}")
        }
        let start = cue.start == 0 ? nil : cue.start.short(max(6, fitted.timePlaces)) + "s"
        let delay = isDelayed ? start.map { "calc(var(--d) + \($0))" } ?? "var(--d)" : start
        let count = cue.count.isFinite ? cue.count.short(9) : "infinite"
        let holdsOpening = index == 0 && node.differsFromStill(channel.openingValue, in: channel)
        let holdsClosing =
            index == channel.cues.count - 1 && node.differsFromStill(channel.closingValue, in: channel)
        let fill = holdsOpening ? (holdsClosing ? "both" : "backwards") : holdsClosing ? "forwards" : nil
        return [
            name, fitted.duration.short(9) + "s", keyframes.easing, delay, count == "1" ? nil : count, fill,
        ]
        .compactMap { $0 }.joined(separator: " ")
    }
}
