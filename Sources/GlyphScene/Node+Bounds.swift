import GlyphGraphics

extension Node {
    /// The node's ink, in its parent's coordinates, in the still heading and over the whole motion.
    package var bounds: Rect {
        var covered = contentBounds
        var isInnermost = true
        // The innermost transform is listed last.
        for channel in timeline.channels.reversed() where channel.property.isTransform {
            covered = channel.sweep(covered)
            if isInnermost, channel.property == .rotation, let radius = radiusOfBentContent {
                covered = covered.intersection(Rect(.zero).outset(by: radius))
            }
            isInnermost = false
        }
        if let stillTransform { covered = covered.applying(stillTransform) }
        return covered.offset(by: position)
    }

    /// The ink within the node, in its own coordinates, over all the motion of its children.
    package var contentBounds: Rect {
        let penReach = pen.map { $0.staysWithinBorder ? 0 : $0.width / 2 * deepestMagnification } ?? 0
        var ink = plainBounds.outset(by: Self.blurReach * blur + penReach)
        if let border = fill?.border { ink = ink.outset(by: border.width * deepestMagnification) }
        if let shadow {
            ink = ink.union(ink.offset(by: shadow.offset).outset(by: Self.blurReach * shadow.blur))
        }
        if let mask, !mask.isInverted { ink = ink.intersection(mask.node.bounds) }
        return ink
    }

    /// A magnification, times the most by which this node ever enlarges its content.
    package func magnifying(_ magnification: Double) -> Double {
        timeline.channels.reduce(magnification * stillMagnification) { $0 * $1.magnification }
    }

    /// The most by which the still transform enlarges the content, and at least 1.
    package var stillMagnification: Double {
        guard let stillTransform else { return 1 }
        let xAxis = Point(stillTransform.a, stillTransform.b)
        let yAxis = Point(stillTransform.c, stillTransform.d)
        return max(1, xAxis.length, yAxis.length)
    }

    /// How far from the node's origin the letters of a bent line reach; `nil` for any other content.
    ///
    /// The corners of the box around such a line are empty, and must not be given room to turn in.
    private var radiusOfBentContent: Double? {
        guard isBare, children.contains(where: { $0.contains { $0.stillTransform != nil } }) else {
            return nil
        }
        return children.map { $0.radius(through: .identity) }.max()
    }

    /// The farthest that the ink gets from the origin of the coordinates that `transform` leads to from the parent's.
    private func radius(through transform: Transform) -> Double {
        let movements = timeline.channels.filter(\.property.isTransform)
        let inner = transform * stillPlacement
        // A turn about that origin changes no distance from it.
        let keepsDistances =
            movements.isEmpty
            || inner.apply(to: .zero).length < 1e-6 && movements.allSatisfy { $0.property == .rotation }
        if isBare, keepsDistances, !children.isEmpty {
            return children.map { $0.radius(through: inner) }.max() ?? 0
        }
        var unplaced = self
        unplaced.position = .zero
        unplaced.stillTransform = nil
        let box = unplaced.bounds
        return box.isNull ? 0 : Outline(box).applying(inner).steps.map(\.end.length).max() ?? 0
    }

    /// Whether the node adds no ink to that of its children.
    private var isBare: Bool { blur == 0 && pen == nil && shadow == nil && fill?.border == nil }

    /// The content's ink with none of this node's blur, pen, border or shadow.
    private var plainBounds: Rect {
        switch content {
        case .glyph(let glyph): glyph.bounds
        case .shape(let shape): shape.bounds
        case .image(let bitmap): bitmap.frame
        case .group(let nodes): nodes.reduce(.null) { covered, node in covered.union(node.bounds) }
        }
    }

    /// The most by which anything within the node is ever enlarged, by the node and those between.
    private var deepestMagnification: Double {
        magnifying(children.map(\.deepestMagnification).max() ?? 1)
    }
}
