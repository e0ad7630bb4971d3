import GlyphSettings
import Glyphcast
import TestSupport
import Testing

/// Texts are in JetBrains Mono at 20 px, whose letters are 12 px apart. The first change starts at 1.5 s.
struct ChangeTests {
    func scene(_ texts: [String], _ options: [String: String]) throws -> Scene {
        try RenderRequest(
            texts, options.merging(["design": "monospaced", "size": "20"]) { given, _ in given }
        ).scene
    }

    /// The first moment at which two different glyphs, both nearly opaque, lie half over each other.
    func firstCollision(in scene: Scene) -> String? {
        for time in stride(from: 0.0051, to: scene.period, by: 0.01) {
            let solid = scene.visible(at: .playing(time)).filter { $0.opacity > 0.75 }
            let boxes = solid.map { $0.glyph.bounds.applying($0.transform) }
            for first in solid.indices {
                for second in solid.indices[..<first] where solid[first].glyph !== solid[second].glyph {
                    let common = boxes[first].intersection(boxes[second])
                    let least = min(
                        boxes[first].width * boxes[first].height, boxes[second].width * boxes[second].height)
                    if !common.isNull, common.width * common.height > least / 2 {
                        return "'\(solid[first].character)' and '\(solid[second].character)' at \(time)"
                    }
                }
            }
        }
        return nil
    }

    /// `morph` is left out, as its letters pass each other in lanes, which `OwnChangeTests` checks.
    static let changes: [[String: String]] = [
        ["effect": "roll"], ["effect": "roll", "stagger": "0.3", "design": "rounded"],
        ["effect": "transition"],
        ["effect": "transition", "keep-unchanged": "true"], ["effect": "typewriter"],
        ["effect": "typewriter", "keep-unchanged": "true"], ["effect": "count"],
    ]

    @Test(arguments: changes, 0..<6) func noTwoOpaqueGlyphsShareAPlace(options: [String: String], seed: Int)
        throws
    {
        var random = SeededRandom(seed: seed)
        let numbers = ["1,000,000", "5", "3,000", "7", "9.9", "10", "-12", "2.25", "99", "100", "40,417"]
        let label = random.pick(["#", "Stars: #", "# users", "$# a day"])
        let picked = seed == 0 ? Array(numbers.prefix(4)) : (0..<3).map { _ in random.pick(numbers) }
        let texts = picked.map { label.replacing("#", with: $0) }
        let aligned = options.merging(["align": ["right", "left", "center"][seed % 3]]) { $1 }
        #expect(try firstCollision(in: scene(texts, aligned)) == nil, "\(texts) \(aligned)")
    }

    @Test(arguments: changes.dropLast(), ["left", "center", "right"])
    func noTwoOpaqueGlyphsShareAPlaceAsWordsChange(options: [String: String], alignment: String) throws {
        let texts = ["9 of 99 done", "10 of 100 done", "I like tea", "We like wide jam", "Hi"]
        let scene = try scene(texts, options.merging(["align": alignment]) { $1 })
        #expect(firstCollision(in: scene) == nil)
    }

    @Test(arguments: [
        ("9.9", "10", true), ("2.25", "2.5", true), ("1.5", "1.25", false), ("1,5", "1,25", false),
        ("-5", "3", true),
        ("999", "1.000", true), ("1,000", "999", false), ("12:59", "13:00", true), ("٩", "١٠", true),
        (".5", ".25", false), ("999", "1K", true), ("1.5M", "900 k", false), ("9 Kids", "10 cats", true),
        ("20000000000000000000", "19999999999999999999", false),
    ])
    func aRollGoesTheWayOfTheValue(old: String, new: String, rises: Bool) throws {
        let scene = try scene([old, new], ["effect": "roll", "stagger": "0"])
        let arriving = zip(scene.sightings(at: .playing(1.55)), scene.sightings(at: .still)).filter {
            moving, still in
            still.opacity == 0 && moving.origin.y != still.origin.y
        }
        #expect(Set(arriving.map { moving, still in moving.origin.y > still.origin.y }) == [rises])
    }

    @Test(arguments: [
        ("Stars: 99", "Stars: 100", "right", -12.0), ("9 Stars", "1,000 Stars", "left", 48),
        ("9 Stars of 99", "10 Stars of 100", "right", -12),
    ])
    func aRollsLabelSlidesAndNeverFades(old: String, new: String, alignment: String, shift: Double) throws {
        let scene = try scene([old, new], ["effect": "roll", "align": alignment])
        let start = try scene.visible("S", at: .still).origin
        var previous = start
        for time in stride(from: 0.0051, to: scene.period, by: 0.01) {
            let letter = try scene.visible("S", at: .playing(time))
            #expect(letter.opacity == 1)
            #expect(letter.origin.y == start.y)
            #expect(abs(letter.origin.x - previous.x) < abs(shift) / 10)
            previous = letter.origin
        }
        #expect(try abs(scene.visible("S", at: .playing(3)).origin.x - start.x - shift) < 1e-6)
    }

    /// Deleting takes 0.1 s for each letter, and the caret then waits for 0.5 s.
    @Test(arguments: ["left", "center"]) func aTypewriterKeepsWhatStaysTheSame(alignment: String) throws {
        let options = [
            "effect": "typewriter", "keep-unchanged": "true", "stagger": "0.2", "align": alignment,
        ]
        let scene = try scene(["$ I like tea", "$ I like jams", "$ ls"], options)
        let lines = [1.4, 1.55, 1.75, 2.2, 2.35, 2.95].map { scene.line(at: .playing($0)) }
        #expect(lines == ["$Iliketea", "$Ilikete", "$Ilike", "$Ilike", "$Ilikej", "$Ilikejams"])
        for time in stride(from: 0.0051, to: scene.period, by: 0.01) {
            #expect(scene.line(at: .playing(time)).hasPrefix("$"))
        }
    }

    @Test func aTypewriterThatOnlyAddsDeletesNothing() throws {
        let effect = Effect.typewriter(stagger: 0.2, keepsUnchanged: true)
        let scene = try Heading(["ab", "abcd"], effect: effect).scene
        #expect([1.6, 2.1, 2.3].map { scene.line(at: .playing($0)) } == ["ab", "abc", "abcd"])
    }

    /// न, म and स्ते are clusters, and so is each letter of the Arabic word.
    @Test(arguments: [("नमस्ते", 3), ("مرحبا", 5)]) func eachKeystrokeTypesOneCluster(
        word: String, clusters: Int
    ) throws {
        let scene = try scene([word], ["effect": "typewriter", "stagger": "1"])
        let counts = (0..<8).map { scene.visible(at: .playing(0.6 + Double($0))).count }
        #expect(Set(counts).count == clusters)
    }
}
