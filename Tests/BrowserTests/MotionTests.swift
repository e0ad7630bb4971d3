import Foundation
import Glyphcast
import TestSupport
import Testing

@Suite(.serialized) struct MotionTests {
    /// Close together where entrances and first changes happen, then on through later rounds.
    /// They are whole milliseconds, which is all that Firefox's SMIL clock has.
    static let instants: [Double] =
        (Array(stride(from: 4, to: 1270, by: 53)) + Array(stride(from: 1511, to: 2170, by: 41))
        + Array(stride(from: 2311, to: 8200, by: 372)) + [61_237]).map { (milliseconds: Int) in
            (Double(milliseconds) + 0.01) / 1000
        }

    func check(
        _ specimens: [Specimen], in browser: Browser, at times: [Double], as moment: (Double) -> Moment
    ) throws {
        let frames = try browser.observe(at: times)
        for (index, specimen) in specimens.enumerated() {
            let scene = try specimen.sceneAsWritten
            let fault = zip(times, frames).compactMap { scene.fault(in: $1[index], at: moment($0)) }.first
            #expect(fault == nil, "\(specimen)")
        }
    }

    @Test(arguments: Engine.allCases) func inlineMotionIsWithinTolerance(engine: Engine) throws {
        let specimens = (Specimen.effects + Specimen.variations).inBothSyntaxes
        let page = grid(try specimens.map { try $0.markup })
        try Browser.with(engine) { browser in
            try browser.showPaused(page)
            try check(specimens, in: browser, at: Self.instants, as: Moment.playing)
        }
    }

    @Test(arguments: Engine.allCases) func namedEasingsAndStepsAreWithinTolerance(engine: Engine) throws {
        let folder = try Folder()
        let eases = ["expo-out", "back-in-out", "circ-out", "elastic-out", "bounce-out", "steps(5)"]
        let specimens = try eases.enumerated().map { index, ease in
            let track = "y: [-1em * cos(progress), {to: 0, in: 0.9, ease: \(ease)}]"
            let path = try folder.write("\(index).yaml", "version: 1\ntracks:\n  \(track)")
            return Specimen(texts: ["Ease"], options: ["effect": path])
        }.inBothSyntaxes
        let page = grid(try specimens.map { try $0.markup })
        try Browser.with(engine) { browser in
            try browser.showPaused(page)
            try check(specimens, in: browser, at: Self.instants, as: Moment.playing)
        }
    }

    @Test(arguments: Engine.allCases) func reducedMotionOnlySwapsTexts(engine: Engine) throws {
        let specimens = (Specimen.effects + Specimen.variations).inBothSyntaxes
        let page = grid(try specimens.map { try $0.markup })
        try Browser.with(engine, reducedMotion: true) { browser in
            try browser.showPaused(page)
            try check(
                specimens, in: browser, at: [0.0037, 0.31, 1.497, 1.503, 1.71, 3.03, 3.97, 61.237],
                as: Moment.reduced)
        }
    }

    @Test(arguments: Engine.allCases) func aFileOpenedDirectlyPlays(engine: Engine) throws {
        try Browser.with(engine) { browser in
            for specimen in Specimen.effects.map({ $0.with(["repeat": "forever"]) }).inBothSyntaxes {
                try browser.open(serve(Array(specimen.markup.utf8), as: "svg"))
                try check([specimen], in: browser, at: [0.137, 1.683], as: Moment.playing)
            }
        }
    }

    @Test func noInkLeavesTheCanvas() throws {
        let long = Specimen(texts: ["Wide windows welcome warm western winds"], options: [:])
        let others = [
            long, long.with(["max-width": "240"]),
            Specimen(texts: ["fjord Ǻ"], options: ["italic": "true", "design": "serif"]),
        ]
        let specimens = (Specimen.effects + Specimen.variations + others).map { $0.with(["padding": "0"]) }
        let page =
            "<style>svg{overflow:visible}</style>" + grid(try specimens.map { try $0.markup }, padding: 3)
        try Browser.with { browser in
            try browser.showPaused(page)
            for time in [0.01, 0.1, 0.16, 0.24, 0.29, 0.33, 0.48, 0.65, 0.9, 1.53, 1.6, 1.7] {
                try browser.perform("await seek(\(time))")
                for (specimen, cell) in zip(specimens, try browser.pictures(of: ".cell")) {
                    let margins = [
                        (0, 0, cell.width, 3), (0, cell.height - 3, cell.width, 3), (0, 0, 3, cell.height),
                        (cell.width - 3, 0, 3, cell.height),
                    ]
                    let darkest = margins.flatMap {
                        cell.cropped(x: $0.0, y: $0.1, width: $0.2, height: $0.3).darkness
                    }.max()
                    // Smoothing may shade the pixel next to ink that touches the edge.
                    #expect(darkest ?? 0 < 48, "\(specimen) at \(time)")
                }
            }
        }
    }

    @Test(arguments: Engine.allCases, AnimationSyntax.names) func triggersStartTheMotion(
        engine: Engine, animation: String
    ) throws {
        let specimen = Specimen(
            texts: ["Hello"], options: ["effect": "size", "animation": animation, "format": "html"])
        try Browser.with(engine) { browser in
            func isStill() throws -> Bool {
                try browser.perform("await frames()")
                return try specimen.scene.fault(in: browser.observe(at: [nil])[0][0], at: .still) == nil
            }
            let starts: [(String, () throws -> Void)] = [
                ("click", { try browser.point(x: 4, y: 4, click: true) }),
                ("click", { try browser.press("\u{E004}\u{E007}") }),
                ("hover", { try browser.point(x: 4, y: 4) }),
            ]
            for (trigger, start) in starts {
                try browser.point(x: 600, y: 400, click: true)
                try browser.show(grid([specimen.with(["trigger": trigger]).markup]))
                usleep(200_000)
                #expect(try isStill())
                try start()
                try eventually("the \(trigger) to start the motion", within: 10) {
                    try isStill() ? nil : true
                }
            }
            try browser.point(x: 600, y: 400)
            try eventually("the motion to stop", within: 10) {
                try (0..<8).allSatisfy { _ in try isStill() } ? true : nil
            }
        }
    }
}

extension Browser {
    /// Shows a page whose animations are caught before any can finish and be forgotten.
    func showPaused(_ body: String) throws {
        try show("<style>*{animation-play-state:paused!important}</style>" + body)
    }
}
