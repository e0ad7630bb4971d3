import GlyphGraphics
import GlyphMarkup
import GlyphScene
import GlyphSupport

/// Turns nodes into the nested groups that both animators move.
///
/// A translated group sets the anchor, and each transform channel gets a group of its own inside it:
/// browsers disagree about `transform-box`, and about two animations of one element's transform.
struct NodeWriter {
    /// Which of a scene's pictures one copy of the drawing must be able to show.
    enum Copy {
        /// The still heading, and its swaps.
        case still
        /// The full motion.
        case moving
        case both
    }

    /// What a node's ancestors have settled.
    private struct Context {
        /// Where the current user space starts on the canvas.
        var origin = Point.zero
        /// The part of the ancestors' positions that no element has applied yet.
        var pending = Point.zero
        /// The fill, with its box on the canvas.
        var fill: Fill?
        /// The property that takes the fill: "stroke" under a pen.
        var paintProperty = "fill"
        var isMoving = false
        var magnification = 1.0
        var delay: Double?
    }

    let copy: Copy
    let survey: SceneAnalysis
    let definitions: SVGResources
    let glyphs: GlyphWriter
    let animator: any Animator

    func elements(for root: Node) -> [Element] { elements(for: root, in: Context()) }

    private func elements(for node: Node, in outer: Context) -> [Element] {
        let channels = copy == .still ? [] : node.timeline.channels
        let swaps = copy == .moving ? nil : node.swaps
        let fade = channels.first { $0.property == .opacity }
        guard node.opacity > 0 || fade != nil || swaps != nil else { return [] }
        let transforms = channels.filter(\.property.isGeometric)

        var context = outer
        context.pending = outer.pending + node.position
        context.isMoving = outer.isMoving || !transforms.isEmpty
        context.magnification = transforms.reduce(outer.magnification) { $0 * $1.magnification }
        if !channels.isEmpty { context.delay = node.timeline.delay }
        if let fill = node.fill {
            context.fill = fill
            context.fill?.box = fill.box.offset(by: context.origin + context.pending)
        }
        if node.pen != nil { context.paintProperty = "stroke" }
        let anchor = anchor(of: node, transforms: transforms, in: &context)

        var content = content(of: node, in: context)
        guard !content.isEmpty else { return [] }
        if node.fill != nil || node.pen != nil {
            content = [
                painted(content, as: node, with: channels, in: context, isInBorder: outer.fill?.border != nil)
            ]
        }
        func wrap(_ attribute: String, _ value: String) {
            content = [Element("g", children: content)]
            content[0][attribute] = value
        }
        if node.blur > 0 {
            wrap(
                "filter",
                definitions.blur(node.blur, over: survey.blurRegions[node.blur] ?? node.contentBounds))
        }
        if let shadow = node.shadow { wrap("filter", definitions.shadow(shadow, over: node.contentBounds)) }
        if let mask = node.mask {
            wrap("clip-path", definitions.clip(mask.applying(.translation(context.pending))))
        }
        for channel in transforms.reversed() {
            var group = Element("g", children: content)
            animator.animate(&group, with: channel, of: node)
            content = [group]
        }

        guard anchor != nil || node.opacity < 1 || !channels.isEmpty || swaps != nil else { return content }
        // One element can carry one CSS animation list and one delay, so a child is reused only if it is free.
        let isOwn = !transforms.isEmpty || channels.contains { $0.property != .opacity }
        let isFree =
            isOwn
            ? fade == nil && swaps == nil : content.count == 1 && !node.children.contains(where: \.hasPose)
        var element =
            anchor == nil && isFree ? content[0] : Element("g", ["transform": anchor], children: content)
        if node.opacity < 1 { element["opacity"] = node.opacity.short(3) }
        if let fade { animator.animate(&element, with: fade, of: node) }
        if let swaps { animator.swap(&element, with: swaps, of: node) }
        if copy != .still { animator.finish(&element, of: node, inheritedDelay: outer.delay) }
        return [element]
    }

    /// The group that gives `content` the node's fill, border or pen, and animates them.
    private func painted(
        _ content: [Element], as node: Node, with channels: [Channel], in context: Context, isInBorder: Bool
    ) -> Element {
        var group = Element("g", children: content)
        // Under a gradient each glyph is painted by itself.
        if let fill = context.fill, !fill.hasGradient {
            definitions.paint(&group, with: fill, property: context.paintProperty)
        }
        if let pen = node.pen {
            group.attributes += [
                ("fill", "none"), ("stroke-width", pen.width.short()), ("stroke-linejoin", "round"),
            ]
            group["stroke-dasharray"] = "\(pen.reach.short()) \((2 * pen.reach).short())"
        } else if let border = node.fill?.border {
            group.attributes += [("stroke", border.color.css), ("stroke-width", (2 * border.width).short())]
            group.attributes += [("stroke-linejoin", "round"), ("paint-order", "stroke")]
        } else if isInBorder {
            group["stroke"] = "none"
        }
        for channel in channels where channel.property == .color || channel.property == .dashOffset {
            animator.animate(&group, with: channel, of: node)
        }
        return group
    }

    /// The translation that moves user space to the node's origin, if anything depends on where that is.
    private func anchor(of node: Node, transforms: [Channel], in context: inout Context) -> String? {
        // How far the picture moves for each px that the anchor is off.
        let leverage = transforms.flatMap(\.cues).map(\.clip).reduce(0.0) { sum, clip in
            let swept = clip.sweep(Rect(Point(1, 1)))
            let reach = max(
                abs(swept.minX - 1), abs(swept.maxX - 1), abs(swept.minY - 1), abs(swept.maxY - 1))
            return clip.property == .translation ? sum : sum + reach
        }
        guard
            leverage > 0
                || (node.blur > 0 || node.shadow != nil || node.mask != nil) && context.pending.length > 0.5
        else { return nil }
        let places = (0.012 / max(leverage * context.magnification.squareRoot(), 0.01)).placesForError
        let shift = Point(
            context.pending.x.rounded(places: places), context.pending.y.rounded(places: places))
        context.origin = context.origin + shift
        context.pending = context.pending - shift
        return shift.translation(places: places)
    }

    private func content(of node: Node, in context: Context) -> [Element] {
        guard case .glyph(let glyph) = node.content else {
            return node.children.flatMap { elements(for: $0, in: context) }
        }
        let places = (0.012 / context.magnification).placesForError
        var (element, isTranslated) = glyphs.element(
            for: glyph, at: context.pending, places: places, isMoving: context.isMoving)
        if glyph.isColored {
            // Firefox hides a colour glyph that has a gradient fill.
            if context.fill?.hasGradient == true { element["fill"] = "#000" }
            if context.fill?.border != nil { element["stroke"] = "none" }
        } else if let fill = context.fill, fill.hasGradient {
            let origin = context.origin + (isTranslated ? context.pending : .zero)
            definitions.paint(&element, with: fill, origin: origin, property: context.paintProperty)
        }
        return [element]
    }
}

extension Node {
    /// Whether the node, or one within it, needs an opacity or an animation of its own.
    fileprivate var hasPose: Bool {
        contains { !$0.timeline.channels.isEmpty || $0.swaps != nil || $0.opacity < 1 }
    }
}
