import Foundation
import GlyphSettings
import Glyphcast
import TestSupport
import Testing

/// WCAG 2.3.1: a flash is a pair of opposing changes in relative luminance, each of a tenth of the most there can be.
struct FlashTests {
    static let framesInSecond = 25

    /// The mean luminance of a picture in grey.
    func luminance(of picture: Picture) -> Double {
        let linear = (0...255).map { darkness in
            let value = 1 - Double(darkness) / 255
            return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4)
        }
        return picture.darkness.reduce(0) { $0 + linear[$1] } / Double(picture.width * picture.height)
    }

    /// The frames at which the luminance has gone a tenth the other way.
    func reversals(in series: [Double]) -> [Int] {
        var frames: [Int] = []
        var direction = 0.0
        var extreme = series[0]
        for (frame, value) in series.enumerated() {
            if (value - extreme) * direction > 0 {
                extreme = value
            } else if abs(value - extreme) >= 0.1 {
                direction = value > extreme ? 1 : -1
                extreme = value
                frames.append(frame)
            }
        }
        return frames
    }

    @Test func theMeasureCountsTheChangesOfABlinker() {
        #expect(reversals(in: [1, 0.95, 1, 0.5, 0.2, 0.25, 0.9, 1, 0]) == [3, 6, 8])
    }

    /// The whole heading is looked at, as the rule is about an area of the screen.
    @Test(arguments: Catalog.effectNames) func noEffectFlashesMoreThanThreeTimesASecond(name: String) throws {
        let effect = try #require(Catalog().effects.first { $0.name == name })
        let texts = effect.minimumTexts > 1 ? ["Hi 10", "Ho 98"] : ["Hi 10"]
        let options = ["effect": name, "size": "20", "color": "black", "repeat": "forever", "padding": "0"]
        let scene = try RenderRequest(texts, options).scene
        let series = try (0..<3 * Self.framesInSecond).map { frame in
            luminance(of: try scene.picture(at: .playing(Double(frame) / Double(Self.framesInSecond))))
        }
        let frames = reversals(in: series)
        #expect(zip(frames, frames.dropFirst(7)).allSatisfy { $1 - $0 >= Self.framesInSecond })
    }

    static let manySwitches = ["split-flap": ["flaps": "5"]]

    /// These two switch letters, so each letter is held to the rule by itself.
    @Test(arguments: ["scramble", "split-flap"]) func aLetterIsSwitchedAtMostSixTimesASecond(name: String)
        throws
    {
        let scene = try RenderRequest(["W"], ["effect": name].merging(Self.manySwitches[name] ?? [:]) { $1 })
            .scene
        let times = stride(from: 0.005, to: 2, by: 0.01).map { $0 }
        let shown = times.map { Set(scene.visible(at: .playing($0)).map(\.character)) }
        let switches = zip(times.dropFirst(), zip(shown, shown.dropFirst())).filter {
            !$1.1.isSubset(of: $1.0)
        }.map(\.0)
        #expect(switches.count >= 3)
        #expect(zip(switches, switches.dropFirst()).allSatisfy { $1 - $0 > 1.0 / 6 - 0.011 })
    }
}
