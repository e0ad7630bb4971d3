import GlyphMarkup
import GlyphScene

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
        /// A fill that each glyph must name for itself.
        var gradient: Fill?
        var isMoving = false
        var magnification = 1.0
        var delay: Double?
    }

    let copy: Copy
    let survey: Survey
    let definitions: Definitions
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
        var fill = node.fill
        fill?.box = node.fill?.box.offset(by: context.origin + context.pending) ?? .null
        if let fill { context.gradient = fill.hasGradient ? fill : nil }
        let anchor = anchor(of: node, transforms: transforms, in: &context)

        var content = content(of: node, in: context)
        guard !content.isEmpty else { return [] }
        if node.blur > 0 {
            let region = (survey.blurRegions[node.blur] ?? node.contentBounds).outset(by: 1)
            content = [Element("g", ["filter": definitions.blur(node.blur, over: region)], children: content)]
        }
        for channel in transforms.reversed() {
            var group = Element("g", children: content)
            animator.animate(&group, with: channel, of: node)
            content = [group]
        }

        let solid = fill?.hasGradient == false ? fill : nil
        guard anchor != nil || node.opacity < 1 || solid != nil || !channels.isEmpty || swaps != nil else {
            return content
        }
        // One element can carry one CSS animation list and one delay, so only a plain child is reused.
        let isPlain =
            content.count == 1 && content[0]["class"] == nil && content[0]["style"] == nil
            && content[0]["opacity"] == nil && content[0]["fill"] == nil && content[0].name != "use"
        let onlyMoves = !transforms.isEmpty && fade == nil && swaps == nil
        var element =
            anchor == nil
                && (onlyMoves
                    || transforms.isEmpty && isPlain && !node.children.contains(where: \.isAnimated))
            ? content[0] : Element("g", ["transform": anchor], children: content)
        if node.opacity < 1 { element["opacity"] = node.opacity.short(3) }
        if let solid { definitions.paint(&element, with: solid) }
        if let fade { animator.animate(&element, with: fade, of: node) }
        if let swaps { animator.swap(&element, with: swaps, of: node) }
        if copy != .still { animator.finish(&element, of: node, inheritedDelay: outer.delay) }
        return [element]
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
        guard leverage > 0 || node.blur > 0 && context.pending.length > 0.5 else { return nil }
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
        if let gradient = context.gradient {
            if glyph.isColored {
                element["fill"] = "#000"  // Firefox hides a colour glyph that has a gradient fill.
            } else {
                definitions.paint(
                    &element, with: gradient,
                    origin: context.origin + (isTranslated ? context.pending : .zero))
            }
        }
        return [element]
    }
}

extension Node {
    fileprivate var isAnimated: Bool { contains { !$0.timeline.channels.isEmpty || $0.swaps != nil } }
}
