import GlyphSettings
import Glyphcast

extension RenderRequest {
    /// The sentence that the README opens with.
    package static let heroMarkup =
        #"Build <swap color="crimson" weight="900">faster|safer|together</swap> with Acme"#

    package init(markup: String, _ options: [String: String] = [:]) throws {
        try self.init([markup], options.merging(["markup": "true"]) { given, _ in given })
    }

    /// In JetBrains Mono at 20 px, whose letters are 12 px apart.
    package init(monospaced markup: String, _ options: [String: String] = [:]) throws {
        let font = ["design": "monospaced", "size": "20"]
        try self.init(markup: markup, options.merging(font) { given, _ in given })
    }

    /// The texts of its first row.
    package var styledTexts: [StyledText] {
        get throws { try Renderer().render(heading).output.tree.root.allRows[0].styled.texts }
    }
}

extension Scene {
    /// The sharp glyphs that can be seen.
    package func visible(at moment: Moment) -> [Sighting] {
        sightings(at: moment).filter { $0.opacity > 1e-6 && $0.blur == 0 }
    }

    /// The first such glyph of a character.
    package func visible(_ character: String, at moment: Moment) throws -> Sighting {
        guard let sighting = visible(at: moment).first(where: { $0.character == character }) else {
            throw TestFailure("'\(character)' cannot be seen at \(moment)")
        }
        return sighting
    }

    /// What can be seen of one line, from left to right.
    package func line(at moment: Moment) -> String {
        visible(at: moment).sorted { $0.origin.x < $1.origin.x }.map(\.character).joined()
    }

    /// What each shape that can be seen covers on the canvas, in drawing order.
    package func shapes(at moment: Moment) -> [Rect] {
        func shapes(in node: Node, within outer: Transform) -> [Rect] {
            let pose = node.pose(at: moment)
            guard pose.opacity > 1e-6 else { return [] }
            let transform = outer * pose.transform
            if case .shape = node.content { return [Node(node.content).bounds.applying(transform)] }
            return node.children.flatMap { shapes(in: $0, within: transform) }
        }
        return shapes(in: root, within: .identity).filter { $0.width > 1e-6 }
    }
}
