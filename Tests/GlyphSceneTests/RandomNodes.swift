import Glyphcast
import TestSupport

extension SeededRandom {
    /// A tree of shapes and images, in which every node moves.
    mutating func node(depth: Int) -> Node {
        let frame = Rect(
            x: number(-40...40), y: number(-40...40), width: number(1...60), height: number(1...60))
        var node = pick([Node.box(frame), Node(.image(.quarters(in: frame)))])
        if depth > 0 { node = Node(.group([self.node(depth: depth - 1), self.node(depth: depth - 1)])) }
        node.position = Point(number(-50...50), number(-50...50))
        node.stillTransform = pick([nil, .rotation(degrees: number(-180...180)), .scale(number(-2...2), 1.5)])
        node.timeline.delay = number(-1...1)
        for _ in 1...integer(1...2) {
            let property = pick(Property.allCases.filter(\.isTransform))
            node.timeline.channels.append(Channel(clip(of: property), count: pick([1, 1.5, .infinity])))
        }
        return node
    }

    /// A clip that eases away from rest, and springs part of the way back.
    mutating func clip(of property: Property) -> Clip {
        let spring = Spring(response: number(0.2...0.8), dampingFraction: number(0.3...1.2))
        let easedTime = number(0.1...0.6)
        let progress = Track(from: 0) {
            Linear(to: 1, in: easedTime, .easeInOut)
            Sprung(to: 0.4, in: 0.8, spring)
        }
        let rest = property.traits.restValue
        let reach = property == .rotation ? number(-12...12) : number(0.3...1)
        let change = (property.sampleValue - rest) * reach
        return Clip(property, progress.curve { rest + change * $0 })
    }
}
