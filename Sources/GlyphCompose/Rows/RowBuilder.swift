import GlyphGraphics
import GlyphMotion
import GlyphMotionTree
import GlyphScene
import GlyphSupport

/// Makes the nodes of one row: paints its moving text, and puts its outlines, bars and carets beneath and above that.
final class RowBuilder {
    /// What is drawn, from the bottom up. Nothing of one stratum lies over anything of the next.
    enum Stratum: CaseIterable {
        case highlights, shadows, outlines, underlines, letters, overlays
    }

    /// What a stretch of text has in common that is outlined as one.
    private struct Outlining: Equatable {
        let outliner: Outliner?
        let shadow: DropShadow?
    }

    /// Nodes that have their fill, and the shadow that they are to cast.
    private struct Painted {
        let nodes: [Node]
        let shadow: DropShadow?
    }

    private let row: MotionTree.Row
    private let baseline: any Baseline
    private let motionNodes: MotionNodes
    /// What a gradient spans, by its ``SpanPaint/gradientOwner``.
    private let boxes: [Int?: Rect]
    /// Whether the row has outlines, and letters that fade.
    private let fadesOutlines: Bool

    /// - Parameter object: The image or the button that the row shows in the place of a text.
    init(_ row: MotionTree.Row, on baseline: any Baseline, object: Node?) {
        self.row = row
        self.baseline = baseline
        motionNodes = MotionNodes(row, on: baseline, object: object)
        var rowBox = Rect.null
        var boxes: [Int?: Rect] = [:]
        for (text, layout) in zip(row.styled.texts, row.layouts) {
            for cluster in layout.clusters {
                let ink = baseline.ink(of: cluster)
                rowBox = rowBox.union(ink)
                guard let owner = text.spans[cluster.span].style.paint.gradientOwner else { continue }
                boxes[owner] = (boxes[owner] ?? .null).union(ink)
            }
        }
        boxes[nil] = rowBox
        self.boxes = boxes
        fadesOutlines = row.styled.textPaints.contains { $0.border != nil } && row.motion.fadesLetters
    }

    /// Whether the row draws anything that must not lie over the letters of another.
    var hasOutlinesOrShadows: Bool { row.styled.paints.contains { $0.border != nil || $0.shadow != nil } }

    /// All strata, in the coordinates of the row's layouts.
    var node: Node {
        let highlights = parts(in: .highlights)
        let casters = casters
        // The first part can cast its shadow as it is drawn. Any other would cast it over those before.
        guard casters.runs(by: \.shadow).dropFirst().allSatisfy({ $0.key == nil }) else {
            return wholeRow((highlights + shadows(of: casters) + casters).flatMap(\.nodes))
        }
        let groups = (highlights + casters).runs(by: \.shadow).map { shadow, parts in
            var group = Node(.group(parts.flatMap(\.nodes)))
            group.shadow = shadow
            return group
        }
        return groups.count == 1 ? wholeRow(groups[0].children, shadow: groups[0].shadow) : wholeRow(groups)
    }

    /// In the coordinates of the row's layouts; `nil` if the row has nothing in it.
    func node(of stratum: Stratum) -> Node? {
        let nodes = parts(in: stratum).flatMap(\.nodes)
        return nodes.isEmpty ? nil : wholeRow(nodes)
    }

    private func wholeRow(_ children: [Node], shadow: DropShadow? = nil) -> Node {
        var node = Node(.group(children))
        node.fill = fill(row.styled.style.paint)
        node.shadow = shadow
        if let visibility = row.motion.visibility { node.apply(visibility) }
        return node
    }

    private func parts(in stratum: Stratum) -> [Painted] {
        switch stratum {
        case .highlights: props { $0?.isHighlight == true }
        case .shadows: shadows(of: casters)
        case .underlines: props { $0 == .underline }
        case .outlines: outlines
        case .letters: letters
        case .overlays: props { $0 == .strikethrough || $0 == nil }
        }
    }

    /// The outlines, underlines, letters and overlays, which cast the shadows.
    private var casters: [Painted] { [Stratum.outlines, .underlines, .letters, .overlays].flatMap(parts) }

    /// All that has the same shadow casts it as one, so that it is nowhere twice as dark.
    private func shadows(of casters: [Painted]) -> [Painted] {
        let nodesByShadow = Dictionary(grouping: casters, by: \.shadow)
        return casters.compactMap(\.shadow).uniqued { $0 }.map { shadow in
            var group = Node(.group(nodesByShadow[shadow, default: []].flatMap(\.nodes)))
            group.shadow = shadow
            group.shadow?.hidesCaster = true
            return Painted(nodes: [group], shadow: nil)
        }
    }

    private var outlines: [Painted] {
        guard row.styled.paints.contains(where: { $0.border != nil }) else { return [] }

        let stretches = stretches { Outlining(outliner: outliner(for: $0), shadow: $0.shadow) }
        let ofText = stretches.compactMap { outlining, ranges in
            outlining.outliner.map {
                Painted(nodes: [$0.node(for: ranges, movedBy: motionNodes)], shadow: outlining.shadow)
            }
        }
        let ofProps = row.motion.props.compactMap { prop in
            let paint = row.paint(of: prop)
            let outline = outliner(for: paint)?.node { node(for: prop, isRing: $0, reach: $1) }
            return outline.map { Painted(nodes: [$0], shadow: paint.shadow) }
        }
        return ofText + ofProps
    }

    private var letters: [Painted] {

        return stretches { $0 }.map { paint, ranges in
            let ink = Ink.letters(fill(paint), drawsBlurs: outliner(for: paint)?.drawsBlurredLetters != true)
            return painted(motionNodes.nodes(of: ranges, in: ink), with: paint)
        }
    }

    private func outliner(for paint: SpanPaint) -> Outliner? {
        guard let border = paint.border, border.color.resolved.alpha > 0 else { return nil }
        return Outliner(border, around: fill(paint), fades: fadesOutlines)
    }

    /// The longest stretches of the texts whose paints have equal keys. A unit that is in several is cut in pieces.
    private func stretches<Key: Equatable>(by key: (SpanPaint) -> Key) -> [(
        key: Key, ranges: [TextRange]
    )] {
        var stretches: [(key: Key, range: TextRange)] = []
        for (index, text) in row.styled.texts.enumerated() {
            for (key, spans) in text.spans.runs(by: { key($0.style.paint) }) {
                let clusters = row.layouts[index].clusters(inSpans: spans.indices)
                if !clusters.isEmpty { stretches.append((key, TextRange(text: index, clusters: clusters))) }
            }
        }
        return stretches.runs(by: \.key).map { key, stretches in (key, stretches.map(\.range)) }
    }

    /// - Parameter isWanted: Is given the kind of each bar, and `nil` for any other prop.
    private func props(where isWanted: (StyledText.Bar.Kind?) -> Bool) -> [Painted] {
        row.motion.props.compactMap { prop in
            guard case .bar(let bar, let text, _) = prop.kind else {
                return isWanted(nil) ? painted([node(for: prop)], with: row.paint(of: prop)) : nil
            }
            return isWanted(row.styled.texts[text].bars[bar].kind)
                ? painted(bar: prop, with: row.paint(of: prop)) : nil
        }
    }

    private func painted(_ nodes: [Node], with paint: SpanPaint) -> Painted {
        let ownFill = fill(paint)
        guard ownFill != fill(row.styled.style.paint), !nodes.isEmpty else {
            return Painted(nodes: nodes, shadow: paint.shadow)
        }
        var group = Node(.group(nodes))
        group.fill = ownFill
        return Painted(nodes: [group], shadow: paint.shadow)
    }

    /// A gradient spans each piece of a bar.
    private func painted(bar: Prop, with paint: SpanPaint) -> Painted {
        var group = Node(.group([node(for: bar)]))
        let straight = Outline(bar.shape.bounds.offset(by: bar.position))
        let box = baseline.following(straight, onLineAt: baselineY(of: bar)).bounds
        group.fill = Fill(paint.color, dark: paint.darkColor, across: box)
        return Painted(nodes: [group], shadow: paint.shadow)
    }

    /// - Parameter isRing: Whether to cut the shape's inside out, so that only an outline shows.
    private func node(for prop: Prop, isRing: Bool = false, reach: Double = 0) -> Node {
        baseline.node(for: prop.jumpingInPixels, onLineAt: baselineY(of: prop), reach: reach) { shape in
            isRing ? [Node(.shape(shape))].cutOut()[0] : Node(.shape(shape))
        }
    }

    /// The y of the line that a prop belongs to.
    private func baselineY(of prop: Prop) -> Double {
        guard case .bar(_, let text, let clusters) = prop.kind else { return prop.position.y }
        return row[ClusterIndex(clusters[0], inText: text)].baseline
    }

    private func fill(_ paint: SpanPaint) -> Fill {
        Fill(paint.color, dark: paint.darkColor, across: boxes[paint.gradientOwner] ?? Rect(.zero))
    }
}

extension Prop {
    /// The prop, with a caret's jumps from stop to stop as shifts.
    fileprivate var jumpingInPixels: Prop {
        guard case .caret(let stops, _) = kind, let own = motions.indices.last else { return self }
        let shifts = stops.map { $0.position - position }.map { Vector($0.x, $0.y) }
        let inPixels = ClipMap { clip in
            clip.property == .number
                ? Clip(.translation, clip.curve.map { shifts[Int($0.x.rounded())] }) : clip
        }
        var prop = self
        prop.motions[own].motion.timeline = inPixels(motions[own].motion.timeline)
        return prop
    }
}

/// Makes the copy of some text, or of a bar or a caret, that lies beneath it and shows as its outline.
struct Outliner: Equatable {
    /// With no alpha. The whole copy fades instead, so that outlines are no darker where they overlap.
    private let border: Border
    private let opacity: Double
    /// Whether the fill lets anything show through.
    private let isHollow: Bool
    private let fades: Bool
    /// The fill of solid letters that fade; see ``Ink/backing(_:_:)``.
    private let backing: Fill?

    /// - Parameters:
    ///   - fill: The fill of what is outlined.
    ///   - fades: Whether that is ever half seen.
    init(_ border: Border, around fill: Fill, fades: Bool) {
        var solid = border
        if case .rgba(var color) = border.color {
            color.alpha = 1
            solid.color = .rgba(color)
        }
        self.border = solid
        self.fades = fades
        opacity = border.color.resolved.alpha
        isHollow = !fill.light.isOpaque || fill.dark?.isOpaque == false
        backing = fades && !isHollow ? fill : nil
    }

    /// Whether the copy has the blurred letters too, so that they are not drawn again.
    var drawsBlurredLetters: Bool { backing != nil }

    func node(for ranges: [TextRange], movedBy motion: MotionNodes) -> Node {
        func nodes(in ink: Ink) -> [Node] { motion.nodes(of: ranges, in: ink, reach: border.width) }
        if var fill = backing {
            fill.border = border
            return group(of: nodes(in: .backing(fill, border)), filledWith: fill)
        }
        guard isHollow else { return group(of: nodes(in: .shapes(drawsBlurs: true)), filledWith: solidFill) }
        // The mask keeps every outline out of every letter. A letter that fades does so in the mask too, and so must
        // also be cut out of its own outline.
        var rings = group(
            of: nodes(in: fades ? .rings(border) : .shapes(drawsBlurs: true)), filledWith: solidFill)
        guard !rings.children.isEmpty else { return rings }
        rings.mask = Mask(Node(.group(nodes(in: .shapes(drawsBlurs: false)))), isInverted: true)
        return rings
    }

    /// - Parameter draw: Makes the node of a prop, with its inside cut out if asked, for an outline of some reach.
    func node(forProp draw: (_ isRing: Bool, _ reach: Double) -> Node) -> Node {
        group(of: [draw(isHollow, border.width)], filledWith: solidFill)
    }

    private var solidFill: Fill {
        var fill = Fill(Paint(.solid(border.color)), across: Rect(.zero))
        fill.border = border
        return fill
    }

    private func group(of nodes: [Node], filledWith fill: Fill) -> Node {
        var group = Node(.group(nodes))
        group.fill = fill
        group.opacity = opacity
        return group
    }
}
