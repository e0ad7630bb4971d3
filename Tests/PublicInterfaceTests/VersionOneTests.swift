import Foundation
import Glyphcast
import Testing

/// A program written against release 1.0. It must always compile and pass, so add to it and change nothing.
struct VersionOneTests {
    @Test func headingsTakeEveryStyleAndEffect() throws {
        var style = Style(
            size: 20, weight: 500, design: .default, fonts: [], isItalic: true,
            color: Paint(hex: 0xFF0000, opacity: 1), background: .clear, alignment: .leading)
        (style.darkColor, style.darkBackground) = (.currentColor, try Paint(css: "navy"))
        (style.axes, style.features, style.language, style.split) = (["opsz": 14], ["tnum"], "de", .word)
        (style.lineSpacing, style.letterSpacing, style.rowSpacing, style.maxWidth) = (1, 1, 4, 300)
        (style.padding, style.cornerRadius, style.decoration) = (8, 4, .dots)
        style.canvas = CanvasSize(width: 320, height: 90)
        style.outline = TextOutline(width: 1, color: Paint(hex: 0))
        style.shadow = TextShadow(x: 1, y: 1, blur: 2, color: Paint(hex: 0))
        let single: [Effect] = [
            .none, .bounce(stagger: 0.1, pause: 1, height: 9), .wave(speed: 1, amplitude: 4, wavelength: 90),
            .size(to: 30, response: 0.4, damping: 0.8), .draw(stagger: 0.1, duration: 1),
            try Effect(named: "rise", parameters: ["stagger": "20ms"]),
        ]
        let changes: [Effect] = [
            .transition(hold: 1, direction: .backward, offset: 5, blur: 1, keepsUnchanged: true),
            .typewriter(stagger: 0.1, hold: 1), .morph(hold: 1, duration: 1), .roll(hold: 1, stagger: 0.1),
        ]
        let rows =
            single.map { Heading("1", effect: $0, style: style) }
            + changes.map { Heading(["1", "2"], effect: $0) }
        let banner = Heading(rows: rows, style: style, repeats: .times(2), trigger: .hover, label: "All")
        let asset = try banner.export(Export(.html, animation: .smil, glyphs: .outlines)).output
        #expect(asset.width == 320 && asset.height == 90 && asset.label == "All")
        #expect(
            banner.rows.map(\.effect.name) == [
                "none", "bounce", "wave", "size", "draw", "rise", "transition", "typewriter", "morph", "roll",
            ])
    }

    @Test(arguments: [true, false]) func aTrackTakesEverySegmentAndMayBranch(rises: Bool) {
        let track = Track(from: 0) {
            if rises { Linear(to: 4, in: 1, Easing(0, 0, 1, 1)) } else { Linear(to: -4, in: 1) }
            for _ in 0..<2 { Hold(for: 0.5) }
            Cubic(to: 1, in: 1)
            Jump(to: 0)
            Sprung(to: 1, in: 1, Spring(mass: 1, stiffness: 4, damping: 4), initialVelocity: 0)
        }
        #expect(track.duration == 4 && track.value(at: 0.5) == (rises ? 2 : -2))
        // A critically damped spring with ω = 2 is at 1 − (1 + 2t)·e^(−2t).
        #expect(abs(track.value(at: 3.5) - (1 - 2 * exp(-1))) < 1e-12)
        #expect(
            Spring(response: 0.5, dampingFraction: 1) == .smooth
                && Spring(duration: 0.5, bounce: 0.15) == .snappy)
    }

    @Test func aChoreographyTakesEverySetting() throws {
        var blush = Choreography(.loop, unit: .word, order: .random, anchor: .top, stagger: 0.1, pause: 1) {
            place in
            let strength = abs(place.side + place.random + place.offset / place.fontSize) + 1
            return [.color: Track(from: 0) { Linear(to: strength, in: 1, .easeInOut) }]
        }
        (blush.seed, blush.palette) = (7, [nil, Paint(hex: 0x123456)])
        #expect(try Heading("a b", effect: Effect(blush, name: "blush")).svg().contains("#123456"))
    }

    @Test func filesAreSavedAndValidated() throws {
        let folder = NSTemporaryDirectory() + UUID().uuidString
        defer { try? FileManager.default.removeItem(atPath: folder) }
        let heading = Heading("Hi", effect: .none, repeats: .forever)
        let options = EmailKit.Options(
            name: "hi", baseURL: "https://example.com", link: "https://example.com", maxBytes: 9000)
        let kit = try heading.emailKit(
            options, export: Export(.gif, scale: 1, framesPerSecond: 10, time: nil))
        try kit.output.files.write(to: folder)
        try heading.export(Export()).output.write(to: folder + "/hi.svg")
        #expect(
            try FileManager.default.contentsOfDirectory(atPath: folder).sorted() == [
                "hi.eml", "hi.gif", "hi.html", "hi.png", "hi.svg",
            ])
        #expect(
            kit.output.html.contains("hi.gif") && kit.output.message.contains("image/gif")
                && kit.output.gif.width == kit.output.png.width)
        let finding = try #require(
            Validator(for: .email, ignoring: ["flashing"]).validate(path: folder + "/hi.svg").first)
        #expect(finding.severity == .error && finding.location.line == 1 && finding.hint.contains("GIF"))
        #expect(try Rule(named: finding.rule).explanation.contains("Gmail"))
        #expect(try kit.output.gif.text == nil && heading.export(Export()).output.text == heading.svg())
        #expect(
            try Heading(["1", "2"], template: "ticker").svg() == Heading("1", "2", template: "ticker").svg())
        #expect(Validator().validate(bytes: [], file: "e.svg").map(\.location.file) == ["e.svg"])
    }

    @Test func anErrorIsADiagnostic() {
        let error = #expect(throws: Diagnostic.self) { try Effect(named: "bonce") }
        #expect(
            error?.message == "unknown effect 'bonce'" && error?.hint == "did you mean 'bounce'?"
                && error?.location == nil)
    }
}
