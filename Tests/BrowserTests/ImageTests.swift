import Foundation
import Glyphcast
import TestSupport
import Testing

/// An `<img>` cannot be scripted, so these compare screenshots.
@Suite(.serialized) struct ImageTests {
    static let gitHubPolicy = "default-src 'none'; style-src 'unsafe-inline'; sandbox"

    @Test(arguments: Engine.allCases, [nil, gitHubPolicy]) func everyEffectPlaysInAnImage(
        engine: Engine, policy: String?
    ) throws {
        let specimens = Specimen.effects.map { $0.with(["repeat": "forever"]) }.inBothSyntaxes
        let page = grid(try specimens.map { try $0.image(policy: policy) })
        try Browser.with(engine) { browser in
            try browser.show(page)
            // Three different pictures with ink cannot come from a font that arrives late, or from the repaint fade.
            var seen = specimens.map { _ in [Picture]() }
            _ = try? eventually("every image to move") {
                for (index, picture) in try browser.pictures(of: "img").enumerated()
                where seen[index].count < 3 {
                    if picture.ink > 0, seen[index].allSatisfy({ $0.strays(from: picture) }) {
                        seen[index].append(picture)
                    }
                }
                return seen.allSatisfy { $0.count == 3 } ? true : nil
            }
            for (specimen, pictures) in zip(specimens, seen) { #expect(pictures.count == 3, "\(specimen)") }
        }
    }

    @Test(arguments: Engine.allCases) func underReducedMotionAnImageIsThePlainStillText(engine: Engine) throws
    {
        for specimens in Specimen.effects.chunks(of: 8) {
            let animated = specimens.map {
                $0.with($0.texts.count > 1 ? ["hold": "600"] : [:]).with(["size": "64"])
            }
            // The reference is the same heading as outlines, with no style sheet and no animation at all.
            let plain = try animated.map { specimen in
                let svg = try specimen.with(["glyphs": "outlines"]).markup.replacing(
                    /<style>.*<\/style>/, with: "")
                return "<img src=\(try serve(Array(svg.utf8), as: "svg"))>"
            }
            let page = grid(
                try plain + animated.inBothSyntaxes.map { try $0.image(policy: Self.gitHubPolicy) })
            try Browser.with(engine, reducedMotion: true) { browser in
                try browser.show(page)
                usleep(1_200_000)
                let first = try browser.pictures(of: "img")
                usleep(330_000)
                let second = try browser.pictures(of: "img")
                for (index, specimen) in animated.inBothSyntaxes.enumerated() {
                    let picture = first[plain.count + index]
                    #expect(!picture.strays(from: second[plain.count + index]), "\(specimen)")
                    #expect(picture.ink > 300, "\(specimen)")
                    #expect(picture.difference(from: first[index / 2]) < 0.06, "\(specimen)")
                }
            }
        }
    }

    @Test func aStillHeadingIsNeverBlankOnAColdLoadInWebKit() throws {
        try Browser.with(.webKit) { browser in
            // The first screenshots of a new WebKit are blank, whatever the page.
            try browser.show("<div style='background:#000;width:9px;height:9px'></div>")
            try eventually("WebKit to paint") { try browser.pictures(of: "div")[0].ink > 0 ? true : nil }
            for load in 0..<20 {
                let specimen = Specimen(
                    texts: ["Hello \(load)"],
                    options: ["effect": "none", "animation": AnimationSyntax.names[load % 2]])
                try browser.show(specimen.image())
                usleep(250_000)
                #expect(try browser.pictures(of: "img")[0].ink > 300, "load \(load)")
            }
        }
    }

    @Test(arguments: Engine.allCases) func aSlowWaveNeverJumpsAWholePixel(engine: Engine) throws {
        // At its steepest this wave moves 2π · 10 · 0.01 px a second, so 0.159 s is a step of 0.1 px.
        let options = [
            "effect": "wave", "amplitude": "10", "speed": "0.01", "wavelength": "100000", "color": "#000",
        ]
        let page = grid(try [Specimen(texts: ["HE"], options: options)].inBothSyntaxes.map { try $0.markup })
        try Browser.with(engine) { browser in
            try browser.showPaused(page)
            let heights = try (0...14).map { step in
                try browser.perform("await seek(\(0.159 * Double(step)))")
                return try browser.pictures(of: ".cell").map { picture in
                    picture.darkness.enumerated().reduce(0) {
                        $0 + Double($1.offset / picture.width * $1.element)
                    } / (picture.ink * 255)
                }
            }
            let steps = zip(heights, heights.dropFirst()).flatMap { zip($0, $1).map { abs($0 - $1) } }
            #expect(steps.allSatisfy { $0 <= 0.35 }, "\(heights)")
            #expect(zip(heights[0], heights[14]).allSatisfy { abs($0 - $1 - 1.4) < 0.35 })
        }
    }
}

extension Picture {
    /// Whether some pixel differs by more than the repaint fade could make it.
    func strays(from other: Picture) -> Bool { largestDifference(from: other) > 12 }
}
