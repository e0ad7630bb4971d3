import GlyphEffects
import GlyphGraphics
import GlyphMotion
import GlyphScene
import GlyphSupport

/// Turns the bars and carets of a row into nodes, in the coordinates of its layouts.
struct PropNodes {
    private let row: StagedRow

    /// A sector that is turned back by its own width must not come round to where it was.
    private static let widestSector = 150.0

    init(_ row: StagedRow) { self.row = row }

    /// - Parameters:
    ///   - isRing: Whether to cut the shape's inside out, so that only an outline shows.
    ///   - reach: How far an outline reaches beyond the shape, in px.
    func node(for prop: Prop, isRing: Bool = false, reach: Double = 0) -> Node {
        if let arc = row.arc { return node(for: prop, on: arc, isRing: isRing, reach: reach) }
        var node = Node(.shape(prop.shape))
        if isRing { node = [node].cutOut()[0] }
        let mounts = prop.carriers.filter { !$0.motion.isIdle }.map {
            Mount(placement: Placement(origin: $0.pivot), motion: $0.motion)
        }
        node.position = prop.position - (mounts.last?.placement.origin ?? .zero)
        return mounts.holding([node], within: Placement())[0]
    }

    /// What a prop covers in the still heading.
    func box(of prop: Prop) -> Rect {
        let straight = prop.shape.bounds.offset(by: prop.position)
        return row.arc?.bent(Outline(straight), onLineAt: baseline(of: prop)).bounds ?? straight
    }

    private func baseline(of prop: Prop) -> Double {
        guard case .bar(_, let text) = prop.owner else { return prop.position.y }
        return row.plan.layouts[text].clusters[prop.clusters[0]].baseline
    }

    /// No transform makes a bent shape longer. So it is drawn at its longest, and a mask shows a part of that.
    private func node(for prop: Prop, on arc: Arc, isRing: Bool, reach: Double) -> Node {
        let baseline = baseline(of: prop)
        let lengthenings = prop.carriers.filter(\.changesLength)
        let longest = lengthenings.reduce(1) { $0 * $1.motion.timeline.channels[0].magnification }
        let straight = prop.shape.outline.applying(.translation(prop.position) * .scale(longest, 1))
        var node = Node(.shape(Shape(arc.bent(straight, onLineAt: baseline), textSize: prop.shape.textSize)))
        if isRing { node = [node].cutOut()[0] }
        for carrier in lengthenings {
            node = Node(.group([node]))
            node.mask = Self.mask(
                for: carrier, over: straight.bounds.outset(by: reach + 1), on: arc, baseline: baseline)
        }

        let motions = ArcMotions(arc)
        let box = prop.shape.bounds.offset(by: prop.position)
        let subject = ArcMotions.Subject(box: box, baseline: baseline, isBent: false)
        let mounts = prop.carriers.filter { !$0.changesLength }.flatMap {
            motions.mounts(for: $0.motion, about: $0.pivot, of: subject).mounts
        }
        let innermost = mounts.last?.placement ?? Placement()
        return mounts.holding([innermost.node(.group([node]), at: Placement())], within: Placement())[0]
    }

    /// Sectors that turn out of the way, one after another, as the prop gets shorter.
    private static func mask(for carrier: Prop.Carrier, over area: Rect, on arc: Arc, baseline: Double)
        -> Mask
    {
        let scaling = carrier.motion.timeline.channels[0]
        let isHeldAtLeft = carrier.pivot.x < area.center.x
        let count = (abs(arc.angle(of: area.width, onLineAt: baseline)) / widestSector).rounded(.up)
        let width = area.width / count
        let sectors = (0..<Int(count)).map { index in
            // Counted from the end that is held. Sectors overlap by a px, or their edges would show.
            let start = Double(index) * width
            var part = area
            part.minX = isHeldAtLeft ? area.minX + start - 1 : area.maxX - start - width
            part.maxX = part.minX + width + 1
            let outline = arc.bent(Outline(part), onLineAt: baseline)
            let turning = scaling.replacingClips(scalingStartsBy: 1) {
                [longest = scaling.magnification] clip in
                let curve = clip.curve.map { factor in
                    let hidden = (start + width - area.width * factor.x / longest).clamped(to: 0...width + 1)
                    return Vector(arc.angle(of: isHeldAtLeft ? -hidden : hidden, onLineAt: baseline))
                }
                return Clip(.rotation, curve)
            }
            var sector = Node(.group([Node(.shape(Shape(outline)), at: arc.center * -1)]), at: arc.center)
            sector.timeline = Timeline(delay: carrier.motion.timeline.delay, [turning])
            return [sector].masked(by: outline)[0]
        }
        return Mask(Node(.group(sectors)))
    }
}
