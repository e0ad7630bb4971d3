import Foundation
import GlyphSettings
import Glyphcast
import TestSupport
import Testing

struct HeadingTests {
    @Test func theLibrarysFirstLineDrawsEachLetterOnce() throws {
        let svg = try Heading("Boing!", effect: .bounce(stagger: 0.05), style: .init(size: 48)).svg()
        #expect(svg.matches(of: /<text[^>]*>([^<]*)</).map(\.1) == ["B", "o", "i", "n", "g", "!"])
        #expect(svg == (try RenderRequest(["Boing!"], ["stagger": "50ms", "size": "48px"]).markup))
    }

    @Test(.runsPrograms, arguments: ["css", "smil"]) func markupInTheTextStaysText(animation: String) throws {
        let text = #"R&D <b>"x"</b> ]]> {{ y }} -->"#
        let svg = Array(
            try RenderRequest([text], ["animation": animation, "effect": "none", "feature": "calt=0"]).markup
                .utf8)
        func query(_ path: String) throws -> String {
            try run(["xmllint", "--xpath", "string(\(path))", "-"], input: svg).output
        }
        #expect(try query("//*[local-name()='title']") == text + "\n")
        #expect(try query("//*[@aria-hidden]") == text.filter { $0 != " " } + "\n")
    }

    @Test func smilKeepsItsSplinesInRangeAndCSSSharesItsKeyframes() throws {
        let smil = try Heading("Hop in sequence").svg(animation: .smil)
        let splines = smil.matches(of: /keySplines="([^"]+)"/).flatMap {
            $0.1.split { $0 == " " || $0 == ";" }
        }
        #expect(!splines.isEmpty)
        #expect(splines.allSatisfy { (0...1).contains(Double($0) ?? -1) })
        #expect(!smil.contains("@keyframes"))
        // One for the lift, one for the stretch, and one that makes WebKit repaint.
        #expect(try Heading("Hop in sequence").svg().ranges(of: "@keyframes").count == 3)
    }

    @Test func outlinesDefineEachGlyphOnce() throws {
        let svg = try Heading("banana").svg(glyphs: .outlines)
        #expect(
            ["<path", "<use", "<text", "@font-face", "<title>banana<"].map { svg.ranges(of: $0).count } == [
                3, 6, 0, 0, 1,
            ])
    }

    @Test(.runsPrograms, arguments: ["css", "smil"]) func aConverterThatPlaysNothingDrawsTheFirstText(
        animation: String
    )
        throws
    {
        func convert(_ texts: [String], effect: String) throws -> Picture {
            let svg = try RenderRequest(
                texts, ["effect": effect, "glyphs": "outlines", "animation": animation]
            )
            .markup
            return try Picture(png: run(["rsvg-convert"], input: Array(svg.utf8)).bytes)
        }
        let change = try convert(["Welcome aboard", "Goodbye"], effect: "transition")
        let still = try convert(["Welcome aboard"], effect: "none")
        #expect(still.ink > 1000)
        #expect(abs(change.ink / still.ink - 1) < 0.01)
    }

    @Test func theDefaultColourReadsOnLightAndDarkPages() throws {
        func luminance(_ hex: Int) -> Double {
            zip([16, 8, 0], [0.2126, 0.7152, 0.0722]).reduce(0) {
                $0 + $1.1 * pow((Double(hex >> $1.0 & 255) / 255 + 0.055) / 1.055, 2.4)
            }
        }
        let fill = try #require(
            Heading("Night").svg().firstMatch(of: /fill="#(\w{6})"/).flatMap { Int($0.1, radix: 16) })
        // WCAG asks 3:1 of large text.
        #expect(1.05 / (luminance(fill) + 0.05) >= 3)
        #expect((luminance(fill) + 0.05) / (luminance(0x0D1117) + 0.05) >= 3)
        #expect(try Heading("Night").html().contains(#"fill="currentColor""#))
    }

    @Test(arguments: [
        (Heading(""), "nothing to draw"), (Heading(" \n\u{200B}"), "nothing to draw"),
        (Heading("a\u{7}"), "U+0007"),
        (Heading("a\u{FFFF}"), "U+FFFF"), (Heading("a\u{10FF00}"), "no font has U+10FF00"),
        (Heading("a", label: "\u{1}"), "U+0001"),
        (Heading(["a"]), "two or more"), (Heading(["a", "b"], effect: .wave()), "one text"),
        (Heading([], effect: .none), "needs a text"),
        (Heading("a", effect: .bounce(height: .nan)), "height"),
        (Heading("a", effect: .wave(wavelength: 0)), "wavelength"),
        (Heading("a", effect: .wave(speed: 1e-9)), "3,600 s"),
        (Heading("a", effect: .size(damping: 1e-300)), "3,600 s"),
        (Heading("a", effect: .size(response: 1e-9, damping: 1e-6)), "raise damping"),
        (Heading("a", repeats: .times(0)), "repeat"), (Heading("a", label: "\u{AD}"), "label is empty"),
        (Heading("a" + String(repeating: "\u{301}", count: 1001)), "1,000 marks"),
        (Heading("a", style: Style(size: .infinity)), "size"),
        (Heading("a", style: Style(weight: -1)), "weight"),
        (Heading(String(repeating: "a", count: 20_001), effect: .none), "20,000"),
    ])
    func badInputIsAnErrorThatNamesTheCause(heading: Heading, cause: String) {
        #expect(complaint { try heading.svg() }.contains(cause))
    }

    @Test func manyMovingGlyphsGetAWarning() throws {
        let warnings = try [150, 151].map {
            try Heading(String(repeating: "a", count: $0)).export(Export()).warnings.count
        }
        #expect(warnings == [0, 1])
    }

    @Test(.runsPrograms, arguments: 0..<60) func anyAcceptedHeadingIsWellFormedAndTheSameTwice(seed: Int)
        throws
    {
        let recipe = try RenderRequest(seed: seed)
        let svg = try recipe.markup
        let check = try run(["xmllint", "--noout", "-"], input: Array(svg.utf8))
        #expect(check.status == 0)
        #expect(check.error.isEmpty)
        #expect(try recipe.markup == svg)
        #expect(svg.replacing(/base64,[^)"]+/, with: "").firstMatch(of: /\b(nan|inf)(s|px)?\b/) == nil)
    }

    static let runaways: [(Track, String)] = [
        (
            Track(from: 1) {
                Linear(to: 100, in: 1e-9)
                Cubic(to: 1, in: 1000)
            }, "out of range"
        ),
        (
            Track(from: 1) {
                Sprung(to: 1, in: 1000, Spring(response: 1e5, dampingFraction: 1), initialVelocity: 1e11)
            }, "out of range"
        ),
        (
            Track(from: 1) {
                Sprung(to: 1, in: 2, Spring(response: 6.3, dampingFraction: 0.1), initialVelocity: 5000)
            }, "1,000,000,000 px"
        ),
        (Track(from: .nan) { Hold(for: 1) }, "out of range"),
        (Track(from: 1) { Hold(for: -1) }, "out of range"),
    ]

    @Test(arguments: runaways) func aTrackThatRunsAwayIsRefused(track: Track, cause: String) {
        let effect = Effect(Choreography(.loop) { _ in [.scale: track, .scaleX: track] })
        #expect(complaint { try Heading("a", effect: effect, style: Style(size: 400)).svg() }.contains(cause))
    }

    @Test func everyMarkOfATallStackIsDrawn() throws {
        // No letter has a precomposed form with a bridge below.
        let recipe = try RenderRequest(["x" + String(repeating: "\u{32A}", count: 1000)], ["effect": "none"])
        #expect(try recipe.scene.sightings(at: .still).count == 1001)
    }
}
