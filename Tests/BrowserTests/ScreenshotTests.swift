import GlyphSettings
import Glyphcast
import TestSupport
import Testing

/// Masks, colours and shapes cannot be read from a page, so they are checked in screenshots, against our own pictures.
@Suite(.serialized) struct ScreenshotTests {
    static let look = ["size": "48", "color": "#0050c8"]
    /// In entrances, and in first changes.
    static let times = [0.21, 0.44, 0.73, 1.81]

    static let combinations = [
        Specimen(texts: ["Thin"], options: ["effect": "breathe", "glyphs": "outlines"]),
        Specimen(texts: ["Thin"], options: ["effect": "breathe", "color": "#0000", "outline": "2 red"]),
        Specimen(
            texts: ["Up"],
            options: ["effect": "wipe", "direction": "up", "feather": "0", "outline": "3 gold"]),
        Specimen(texts: ["Open"], options: ["enter": "reveal", "effect": "bounce", "tempo": "2"]),
        Specimen(texts: ["Curved"], options: ["effect": "reveal", "curve": "120"]),
        Specimen(
            texts: ["Curved"],
            options: ["effect": "breathe", "curve": "-150", "color": "linear-gradient(red, navy)"]),
        Specimen(
            texts: ["<mark>Marked</mark>"], options: ["markup": "true", "enter": "fade", "curve": "200"]),
        Specimen(texts: ["A1", "B2"], options: ["effect": "split-flap"]),
        Specimen(texts: [], options: ["background": "teal", "wavy-edge": "both", "canvas": "240x60"]),
    ]

    /// The most by which a square of 3 by 3 pixels may differ in a channel. An edge that is half a pixel off gives 42.
    static let tolerance = 40

    func check(_ specimens: [Specimen], in engine: Engine) throws {
        try Browser.with(engine) { browser in
            for group in specimens.chunks(of: 10) {
                try browser.showPaused(grid(group.map { try $0.markup }))
                for time in Self.times {
                    try browser.perform("await seek(\(time))")
                    let pictures = try browser.pictures(of: ".cell")
                    try #require(pictures.count == group.count)
                    for (specimen, seen) in zip(group, pictures) {
                        let drawn = try specimen.sceneAsWritten.picture(at: .playing(time))
                        let difference = drawn.colorDifferences(from: seen).max() ?? 255
                        #expect(difference <= Self.tolerance, "\(specimen) at \(time)")
                    }
                }
            }
        }
    }

    @Test(arguments: Engine.allCases) func everyEffectLooksAsItIsDrawn(engine: Engine) throws {
        try check(Specimen.effects.map { $0.with(Self.look) }.inBothSyntaxes, in: engine)
    }

    @Test(arguments: Engine.allCases) func effectsLookAsTheyAreDrawnWithOutlinesCurvesAndEachOther(
        engine: Engine
    ) throws {
        let specimens = Self.combinations.map {
            Specimen(texts: $0.texts, options: Self.look).with($0.options)
        }
        try check(specimens.inBothSyntaxes, in: engine)
    }

    /// The browser's own text, in the source font, is the reference.
    @Test(arguments: Engine.allCases, AnimationSyntax.names)
    func aBreathingLetterHasAsMuchInkAsTheFontGivesIt(engine: Engine, syntax: String) throws {
        let options = ["effect": "breathe", "period": "2", "stagger": "0", "size": "90", "color": "#000"]
        let specimen = Specimen(texts: ["Big"], options: options).with(["animation": syntax])
        let font = try serve([UInt8](contentsOf: TestFont.nunito), as: "ttf")
        let style = "<style>@font-face{font-family:own;src:url(\(font));font-weight:200 1000}</style>"
        let moments: [(time: Double, weight: Int)] = [(0, 800), (0.5, 550), (1, 300)]
        let references = moments.map {
            "<span style='font:\($0.weight) 90px own;will-change:transform'>Big</span>"
        }
        try Browser.with(engine) { browser in
            try browser.showPaused(style + grid(references + [specimen.markup]))
            for (index, moment) in moments.enumerated() {
                try browser.perform("await seek(\(moment.time))")
                let inks = try browser.pictures(of: ".cell").map(\.ink)
                #expect(abs(inks[moments.count] / inks[index] - 1) < 0.08, "\(inks) at \(moment.weight)")
            }
        }
    }
}
