import GlyphCSS
import GlyphMarkup
import Glyphcast
import TestSupport
import Testing

/// Scenes that no effect makes, as browsers show their SVG and as we draw them.
@Suite(.serialized) struct SceneAgreementTests {
    static let slide = Clip.ramp(.translation, from: .zero, to: Vector(40, 0), in: 2)

    /// Two bars under one gradient. One is turned, and slides along its own length.
    static func turnedUnderGradient() throws -> Node {
        var turned = Node.box(Rect(width: 70, height: 24), at: Point(30, 30)).playing(slide)
        turned.stillTransform = .rotation(degrees: 35)
        let bars = Node(.group([.box(Rect(width: 120, height: 16)), turned]), at: Point(7, 9))
        let gradient = try Paint(css: "linear-gradient(to right, red, blue)")
        return bars.painted(gradient, across: Rect(width: 120, height: 100))
    }

    /// A bar that a mask uncovers from the left.
    static func wiped() -> Node {
        let rect = Rect(width: 80, height: 40)
        var bar = Node.box(rect).painted(Paint(hex: 0x008040), across: rect)
        let wipe = Clip.ramp(.translation, from: Vector(-80, 0), to: .zero, in: 2)
        bar.mask = Mask(Node.box(rect).playing(wipe))
        return bar
    }

    /// A stretched picture that slides and fades.
    static func image() -> Node {
        let fade = Clip.ramp(.opacity, from: Vector(1), to: Vector(0.5), in: 2)
        return Node(.image(.quarters(in: Rect(x: -10, y: 5, width: 80, height: 60)))).playing(slide, fade)
    }

    func scene(of node: Node) throws -> Scene {
        var scene = try Scene(framing: node, padding: 6)
        scene.background = Fill(Paint(hex: 0xFFFFFF), across: scene.canvas)
        return scene
    }

    @Test(arguments: Engine.allCases, AnimationSyntax.allCases)
    func browsersShowWhatOurPNGDoes(engine: Engine, syntax: AnimationSyntax) throws {
        let names = ["the turned bar", "the wipe", "the image"]
        let scenes = try [Self.turnedUnderGradient(), Self.wiped(), Self.image()].map(scene)
        let options = SVGOptions(animation: syntax, glyphs: .text, embedding: Embedding())
        let page = grid(try scenes.map { try SVGDocument($0, options: options).root.xml() })
        let times = [0.5, 1.25, 3]
        let pictures = try Browser.with(engine) { browser in
            try browser.showPaused(page)
            return try times.map { time in
                try browser.perform("await seek(\(time))")
                return try browser.pictures(of: ".cell")
            }
        }
        for (time, seen) in zip(times, pictures) {
            try #require(seen.count == scenes.count)
            for (index, scene) in scenes.enumerated() {
                let drawn = try scene.picture(at: .playing(time))
                #expect(drawn.ink > 500, "\(names[index]) at \(time)")
                #expect(drawn.difference(from: seen[index]) < 0.02, "\(names[index]) at \(time)")
                #expect(drawn.largestColorDifference(from: seen[index]) <= 6, "\(names[index]) at \(time)")
            }
        }
    }
}

extension Picture {
    /// The most by which a channel differs away from this picture's edges, which each browser smooths in its own way.
    fileprivate func largestColorDifference(from other: Picture) -> Int {
        guard width == other.width, height == other.height else { return 255 }
        func distance(_ first: [Int], _ second: [Int]) -> Int {
            zip(first, second).map { abs($0 - $1) }.max() ?? 0
        }
        var largest = 0
        for y in stride(from: 2, to: height - 2, by: 3) {
            for x in stride(from: 2, to: width - 2, by: 3) {
                let around = [self[x - 2, y - 2], self[x + 2, y - 2], self[x - 2, y + 2], self[x + 2, y + 2]]
                guard around.allSatisfy({ distance($0, self[x, y]) < 16 }) else { continue }
                largest = max(largest, distance(self[x, y], other[x, y]))
            }
        }
        return largest
    }
}
