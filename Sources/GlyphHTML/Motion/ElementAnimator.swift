import GlyphCSS
import GlyphGraphics
import GlyphMarkup
import GlyphMotion
import GlyphMotionTree
import GlyphScene

/// Gives HTML elements the classes that animate them.
final class ElementAnimator {
    /// A channel that sets something other than the pose of a box.
    struct Animation {
        let channel: Channel
        let value: AnimatedValue
        let delay: Double
    }

    /// All that decides the rule for some channels of a motion.
    private struct ClassKey: Hashable {
        let channels: [Channel]
        let stillOpacity, fontSize: Double
        let paint: SpanPaint?
    }

    /// What goes before the selector of an element that moves.
    let selector: String
    private let sheet: ScopedSheet
    private let writer: AnimationWriter
    private let hasDelays: Bool
    private var classNames: [ClassKey: String] = [:]

    init(_ analysis: SceneAnalysis, trigger: Trigger, sheet: ScopedSheet) {
        self.sheet = sheet
        selector = sheet.selector(awaiting: trigger) ?? ".\(sheet.rootName) "
        writer = AnimationWriter(analysis, sheet: sheet)
        hasDelays = analysis.hasDelays
    }

    /// Puts some elements into as many boxes as a motion needs, which is one for each of its transforms.
    ///
    /// - Parameters:
    ///   - paint: That of the text within, for a motion that changes its colour.
    ///   - hold: Makes a box around some elements.
    func moving(
        _ children: [Element], by motion: Motion, about pivot: Point, of frame: PlannedBox,
        paint: SpanPaint? = nil,
        hold: ([Element]) -> Element
    ) -> [Element] {
        let channels = motion.timeline.channels
        guard !channels.isEmpty || motion.stillOpacity != 1 else { return children }
        let transforms = channels.filter(\.property.isTransform)
        let outermost = Array(transforms.prefix(1)) + channels.filter { !$0.property.isTransform }
        var boxes = children
        for channels in transforms.dropFirst().reversed().map({ [$0] }) + [outermost] {
            var box = hold(boxes)
            if channels.contains(where: { $0.property.isTransform && $0.property != .translation }) {
                box.addClass(sheet.className(declaring: "transform-origin:" + frame.position(of: pivot)))
            }
            let key = ClassKey(
                channels: channels, stillOpacity: motion.stillOpacity, fontSize: frame.fontSize, paint: paint)
            if !channels.isEmpty { box.addClass(className(for: key, of: frame)) }
            boxes = [box]
        }
        if motion.stillOpacity != 1 {
            boxes[0].addClass(sheet.className(declaring: "opacity:" + motion.stillOpacity.short(3)))
        }
        setDelay(of: &boxes[0], to: motion.timeline)
        return boxes
    }

    /// Makes an element play some animations, each with a delay of its own. It must play no others.
    func animate(_ element: inout Element, with animations: [Animation]) {
        guard !animations.isEmpty else { return }
        let lists = animations.map {
            writer.list(playing: $0.channel, on: $0.value, after: .seconds($0.delay))
        }
        element.addClass(className(playing: lists))
    }

    /// Makes an element play a timeline whose channels all set one value. It must play no other.
    func animate(_ element: inout Element, with timeline: Timeline, on value: AnimatedValue) {
        guard !timeline.channels.isEmpty else { return }
        element.addClass(
            className(playing: timeline.channels.map { writer.list(playing: $0, on: value, after: wait) }))
        setDelay(of: &element, to: timeline)
    }

    /// The name of a custom property that holds a number, and that browsers can therefore animate smoothly.
    func numberProperty(for key: String, initially value: Int, inherits: Bool) -> String {
        let name = sheet.name(for: "number " + key) { name in
            // The escapes are angle brackets. libxml2 would write those as entities, which a `<style>` does not read.
            sheet.addRule(
                "@property --\(name){syntax:'\\3cnumber\\3e';inherits:\(inherits);initial-value:\(value)}")
        }
        return "--" + name
    }

    private var wait: AnimationWriter.Wait { hasDelays ? .ofElement : .seconds(0) }

    private func setDelay(of element: inout Element, to timeline: Timeline) {
        guard hasDelays, let declaration = writer.delayDeclaration(for: timeline) else { return }
        sheet.style(&element, with: declaration)
    }

    private func className(for key: ClassKey, of frame: PlannedBox) -> String {
        if let name = classNames[key] { return name }
        let lists = key.channels.compactMap { channel in
            Self.value(channel.property, for: key, of: frame).map {
                writer.list(playing: channel, on: $0, after: wait)
            }
        }
        let name = className(playing: lists)
        classNames[key] = name
        return name
    }

    private func className(playing lists: [String]) -> String {
        let list = lists.joined(separator: ",")
        return sheet.name(for: "animation:" + list) { name in
            sheet.addRule("\(selector).\(name){animation:\(list)}", under: .movingScreen)
        }
    }

    /// `nil` for a property that real text does not have.
    private static func value(_ property: Property, for key: ClassKey, of frame: PlannedBox) -> AnimatedValue?
    {
        switch property {
        case .translation: .translation { frame.length($0) }
        case .scale: .scale
        case .rotation: .rotation
        case .skew: .skew
        case .opacity: .opacity(still: key.stillOpacity)
        case .color:
            AnimatedValue(still: .zero, declaring: { declaration(of: Tint(levels: $0), over: key.paint) })
        case .dashOffset, .variation, .number: nil
        }
    }

    private static func declaration(of tint: Tint, over paint: SpanPaint?) -> String {
        let own = tint.applied(to: .clear)
        // A gradient is a background, which shows through the fill.
        if paint?.hasGradient == true { return "-webkit-text-fill-color:" + Color.rgba(own).css }
        if let paint, paint.darkColor == nil, case .solid(.rgba(let color)) = paint.color.kind {
            return "color:" + Color.rgba(tint.applied(to: color)).css
        }
        let opaque = Color.rgba(own.withAlpha(1)).css
        if tint.isFull { return "color:" + opaque }
        if own.alpha == 0 { return "color:currentColor" }
        return "color:color-mix(in srgb,\(opaque) \((own.alpha * 100).short(1))%,currentColor)"
    }
}
