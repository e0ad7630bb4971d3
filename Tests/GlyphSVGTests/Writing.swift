import GlyphMarkup
import Glyphcast
import TestSupport

/// The root element of the SVG for a scene that has nothing but `node`, with no padding.
func svg(of node: Node, in syntax: AnimationSyntax = .css) throws -> Element {
    try document(of: node, options: SVGOptions(animation: syntax, glyphs: .text)).root
}

func document(of node: Node, options: SVGOptions) throws -> SVGDocument {
    var scene = try Scene(framing: node, padding: 0)
    scene.label = "Sample"
    return try SVGDocument(scene, options: options)
}

extension Element {
    /// The element and all within it, in document order.
    var subtree: [Element] { [self] + children.flatMap(\.subtree) }

    func all(_ name: String) -> [Element] { subtree.filter { $0.name == name } }

    var styleSheet: String { all("style").compactMap(\.text).joined() }

    /// The rules within a media query.
    func rules(under query: String) -> String {
        let blocks = styleSheet.split(separator: "@media")
        return blocks.filter { $0.hasPrefix("(\(query))") }.joined()
    }
}

/// Nodes that between them use all that a scene can have.
enum Sample {
    static let square = Rect(width: 20, height: 20)
    static let slide = Clip.ramp(.translation, from: .zero, to: Vector(10, 0))

    /// A letter that is a solid block.
    static var letter: Node {
        let metrics = Glyph.Metrics(
            size: 20, ascent: 16, descent: 4, lineGap: 0, unitsPerEm: 1000, hasOverlaps: false)
        let outline = Outline(Rect(y: -14, width: 10, height: 14))
        return Node(.glyph(Glyph(.outline(outline), character: "I", advance: 12, metrics: metrics)))
    }

    static var clipped: Node {
        var node = Node.box(square)
        node.mask = Mask(Outline(Rect(width: 10, height: 20)))
        return node
    }

    static var wiped: Node {
        var node = Node.box(square)
        node.mask = Mask(Node.box(Rect(width: 10, height: 20)).playing(slide))
        return node
    }

    /// It slides, or under reduced motion vanishes after half a second.
    static var swapped: Node {
        var node = Node.box(square).playing(slide)
        let swap = Curve(from: Vector(1), steps: [(time: 0.5, value: .zero)], duration: 1)
        node.reducedMotionOpacity = Channel(Clip(.opacity, swap), count: 1)
        return node
    }

    static var everything: Node {
        get throws {
            var turned = letter.playing(slide, delay: 0.25)
            turned.stillTransform = .rotation(degrees: 30)
            turned.blur = 1
            let image = Node(.image(.quarters(in: square)))
            let parts = [turned, image, clipped, wiped, swapped] + Property.ofNodes.map(Node.square)
            var group = Node(.group(parts)).painted(
                try Paint(css: "linear-gradient(red, blue)"), across: square)
            group.fill?.dark = Paint(hex: 0xFFFFFF)
            group.shadow = DropShadow(color: .rgba(RGBA(hex: 0)), offset: Point(1, 1), blur: 1)
            return group
        }
    }
}
