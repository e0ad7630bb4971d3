import GlyphMarkup
import GlyphMotion
import GlyphScene
import GlyphSupport

/// A small graph of what a scene's first moving unit does over one round. Each line is scaled to its own range.
struct TrackPlot {
    private struct Line {
        let name: String
        let property: Property
        /// From 0 to 1, one for each px across.
        let levels: [Double]
    }

    private var lines: [Line] = []

    // In px.
    private static let width = 240
    private static let height = 44.0
    private static let margin = 3.0
    /// How many colours the page's style sheet has for lines.
    private static let colorCount = 4
    /// A node with more moving children than this is a row of units, and not one unit's layers.
    private static let mostLayers = 3

    init(_ scene: Scene) { addLines(within: scene.root, period: scene.period) }

    var drawing: Element {
        let polylines = lines.enumerated().map { index, line in
            Element("polyline", ["class": Self.className(ofLine: index), "points": Self.points(of: line)])
        }
        let viewBox = "0 0 \(Self.width) \(Self.height.decimal())"
        return Element(
            "svg", ["viewBox": viewBox, "preserveAspectRatio": "none", "aria-hidden": "true"],
            children: polylines)
    }

    var legend: Element {
        let names = lines.enumerated().map { index, line in
            Element("span", ["class": Self.className(ofLine: index)], text: line.name)
        }
        return Element("p", ["class": "legend"], text: "Tracks", children: names)
    }

    private mutating func addLines(within node: Node, period: Double) {
        for channel in node.timeline.channels {
            // The plot stops just short of the round's end, where a loop jumps back.
            let values = (0...Self.width).map { x in
                channel.value(at: period * Double(x) / Double(Self.width) * 0.9999 - node.timeline.delay)
            }
            addLines(of: channel.property, values: values)
        }
        let moving = node.children.filter { child in child.contains { !$0.timeline.channels.isEmpty } }
        // Of layers, the top one comes first, as it is the one that stays.
        let plotted = moving.count <= Self.mostLayers ? moving.reversed() : [moving[0]]
        for child in plotted { addLines(within: child, period: period) }
    }

    /// Adds a line for each component that changes, and has none yet.
    private mutating func addLines(of property: Property, values: [Vector]) {
        let axes = [Vector(1), Vector(0, 1), Vector(0, 0, 1), Vector(0, 0, 0, 1)]
        for (component, axis) in zip(property.traits.components, axes) {
            guard !lines.contains(where: { $0.name == component.name }) else { continue }
            let numbers = values.map { component.isInverted ? -$0.dot(axis) : $0.dot(axis) }
            guard let low = numbers.min(), let high = numbers.max(), high - low > 1e-6 else { continue }
            let levels = numbers.map { ($0 - low) / (high - low) }
            // A line that lay exactly on one of a scale, as the two axes of an even scale do, would not be seen.
            let isHidden = lines.contains { line in
                line.property == .scale && zip(line.levels, levels).allSatisfy { abs($0 - $1) < 1e-6 }
            }
            if !isHidden { lines.append(Line(name: component.name, property: property, levels: levels)) }
        }
    }

    private static func className(ofLine index: Int) -> String { "track\(index % colorCount)" }

    private static func points(of line: Line) -> String {
        let heights = line.levels.map { (margin + (1 - $0) * (height - 2 * margin)).decimal(places: 1) }
        // The inside of a level stretch needs no points.
        let needed = heights.indices.filter { x in
            x == 0 || x == width || heights[x] != heights[x - 1] || heights[x] != heights[x + 1]
        }
        return needed.map { x in "\(x),\(heights[x])" }.joined(separator: " ")
    }
}
