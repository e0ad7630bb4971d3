import GlyphSettings
import Glyphcast

/// One glyph of a scene at one moment, on the canvas.
package struct Sighting: Sendable {
    package let glyph: Glyph
    package let transform: Transform
    package let opacity: Double
    package let blur: Double

    package var origin: Point { transform.apply(to: .zero) }
    package var character: String { glyph.character.map(String.init) ?? "" }

    /// The corners of the glyph's advance by its line box, in its own coordinates.
    package var corners: [Point] {
        [0, glyph.advance].flatMap { [Point($0, -glyph.metrics.ascent), Point($0, glyph.metrics.descent)] }
    }

    /// How far the farthest corner is from where `other` puts it.
    package func distance(to other: Transform) -> Double {
        corners.map { (transform.apply(to: $0) - other.apply(to: $0)).length }.max() ?? 0
    }
}

extension Scene {
    /// Every glyph, seen or not, in drawing order.
    package func sightings(at moment: Moment) -> [Sighting] {
        func visit(_ node: Node, _ outer: Transform, _ opacity: Double, _ blur: Double) -> [Sighting] {
            let pose = node.pose(at: moment)
            let (transform, opacity, blur) = (
                outer * pose.transform, opacity * pose.opacity, blur + node.blur
            )
            guard case .glyph(let glyph) = node.content else {
                return node.children.flatMap { visit($0, transform, opacity, blur) }
            }
            return [Sighting(glyph: glyph, transform: transform, opacity: opacity, blur: blur)]
        }
        return visit(root, .identity, 1, 0)
    }

    /// The characters that can be seen.
    package func text(at moment: Moment) -> String {
        sightings(at: moment).filter { $0.opacity > 0 }.map(\.character).joined()
    }
}

extension RenderRequest {
    /// The recipe for some texts and options, such as `["effect": "wave"]`.
    package init(_ texts: [String], _ options: [String: String] = [:]) throws {
        try self.init(options.sorted { $0.key < $1.key }.map { Setting($0.key, .arguments([$0.value])) })
        if !texts.isEmpty { setTexts(texts) }
    }

    package var scene: Scene { get throws { try Renderer().render(heading).output.scene } }
    package var asset: Asset { get throws { try heading.export(export).output } }
    package var markup: String { get throws { String(decoding: try asset.bytes, as: UTF8.self) } }
}

/// The message and hint of the diagnostic that `body` throws, or "" if it throws none.
package func complaint(_ body: () throws -> some Any) -> String {
    var problems = DiagnosticList()
    problems.attempt(body)
    return problems.diagnostics.map(\.description).joined(separator: "\n")
}
