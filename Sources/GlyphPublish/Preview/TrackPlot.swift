import GlyphMarkup
import GlyphMotion
import GlyphScene
import GlyphSupport

/// The tracks of a scene's first moving unit, over one round. Each line is scaled to its own range.
struct TrackPlot {
    private var lines: [(name: String, levels: [Double])] = []

    private static let (width, height) = (240, 44.0)

    init(_ scene: Scene) {
        func visit(_ node: Node) {
            for channel in node.timeline.channels {
                let values = (0...Self.width).map {
                    channel.value(
                        at: scene.period * Double($0) / Double(Self.width) * 0.9999 - node.timeline.delay)
                }
                for (name, component) in Self.components(of: channel.property)
                where !lines.contains(where: { $0.name == name }) {
                    let numbers = values.map(component)
                    guard let low = numbers.min(), let high = numbers.max(), high - low > 1e-6 else {
                        continue
                    }
                    let levels = numbers.map { ($0 - low) / (high - low) }
                    let isRepeat = lines.contains {
                        $0.name.hasPrefix("scale")
                            && zip($0.levels, levels).allSatisfy { abs($0 - $1) < 1e-6 }
                    }
                    if !isRepeat { lines.append((name, levels)) }
                }
            }
            // The top layer comes first, as it is the one that stays.
            let moving = node.children.filter { $0.contains { !$0.timeline.channels.isEmpty } }
            for child in moving.count <= 3 ? moving.reversed() : Array(moving.prefix(1)) { visit(child) }
        }
        visit(scene.root)
    }

    private static func components(of property: Property) -> [(String, (Vector) -> Double)] {
        let axes = [Vector(1), Vector(0, 1), Vector(0, 0, 1), Vector(0, 0, 0, 1)]
        return zip(property.traits.components, axes).map { component, axis in
            (component.name, { value in component.isInverted ? -value.dot(axis) : value.dot(axis) })
        }
    }

    var drawing: Element {
        let curves = lines.enumerated().map { index, line in
            let heights = line.levels.map { (3 + (1 - $0) * (Self.height - 6)).decimal(places: 1) }
            // The inside of a level stretch needs no points.
            let needed = heights.indices.filter {
                $0 == 0 || $0 == Self.width || heights[$0] != heights[$0 - 1]
                    || heights[$0] != heights[$0 + 1]
            }
            return Element(
                "polyline",
                [
                    "class": "track\(index % 4)",
                    "points": needed.map { "\($0),\(heights[$0])" }.joined(separator: " "),
                ])
        }
        return Element(
            "svg",
            [
                "viewBox": "0 0 \(Self.width) \(Self.height.decimal())", "preserveAspectRatio": "none",
                "aria-hidden": "true",
            ], children: curves)
    }

    var legend: Element {
        Element(
            "p", ["class": "legend"], text: "Tracks",
            children: lines.enumerated().map { Element("span", ["class": "track\($0 % 4)"], text: $1.name) })
    }
}
