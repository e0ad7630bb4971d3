import Foundation
import Glyphcast
import TestSupport
import Testing

struct FaultTests {
    /// Whether each file paints (75, 15) dark, once it has played for a moment.
    private func paints(_ files: [[UInt8]]) throws -> [Bool] {
        let images = try files.map { "<img width=100 height=30 src=\(try serve($0, as: "svg"))>" }
        return try Browser.with { browser in
            try browser.show(grid(images))
            usleep(700_000)
            return try browser.pictures(of: "img").map { $0[75, 15][0] < 64 }
        }
    }

    @Test func eachErrorSampleFailsToPlayAndItsRepairPlays() throws {
        let isPainted = try paints(
            FaultySample.errors.flatMap { [Array($0.broken.utf8), Array($0.mended.utf8)] })
        for (index, sample) in FaultySample.errors.enumerated() {
            #expect(!isPainted[2 * index], "\(sample)")
            #expect(isPainted[2 * index + 1], "\(sample)")
        }
    }

    @Test func eachFixMakesItsFilePlay() throws {
        let files = FaultySample.fixable.map { Array($0.broken.utf8) }
        let isPainted = try paints(files.flatMap { [$0, Validator().fix(bytes: $0).bytes] })
        for (index, sample) in FaultySample.fixable.enumerated() {
            #expect(!isPainted[2 * index] && isPainted[2 * index + 1], "\(sample)")
        }
    }

    @Test func eachIdiomPlaysAsItsTableSays() throws {
        #expect(Idiom.all.count > 100)
        for (idiom, isPainted) in zip(Idiom.all, try paints(Idiom.all.map { Array($0.svg.utf8) })) {
            #expect(isPainted == idiom.plays, "\(idiom)")
        }
    }

    @Test func eachPagePlaysUnlessItBreaksARule() throws {
        try Browser.with { browser in
            for page in SamplePage.all {
                try browser.open(serve(Array(page.html.utf8), as: "html"))
                try browser.perform("await frames()")
                #expect(
                    try (browser.pictures(of: ".card svg")[0][75, 15][0] < 64) == (page.rule == nil),
                    "\(page)")
            }
        }
    }

    /// A loop, and two entrances that wait out of sight.
    @Test(arguments: [
        "path{animation:k 999s -99s infinite}@keyframes k{1%,99%{transform:rotate(90deg)}}",
        "path{opacity:0;animation:k 99s 99s forwards}@keyframes k{to{opacity:1}",
        "path{animation:k 999s both}@keyframes k{from{transform:translate(-99px)}}",
    ])
    func theGuardHoldsTheContentStillUnderReducedMotion(css: String) throws {
        let svg = Array(
            #"<svg xmlns="http://www.w3.org/2000/svg" width="100" height="30"><style>\#(css)</style><path d="M60 0h30v30h-30"/></svg>"#
                .utf8)
        func look(at bytes: [UInt8], reducedMotion: Bool) throws -> [Bool] {
            try Browser.with(reducedMotion: reducedMotion) { browser in
                try browser.show(String(decoding: bytes, as: UTF8.self))
                let moves: Bool = try browser.evaluate(
                    "return document.getAnimations().some(each => each.playState == 'running')")
                return [moves, try browser.pictures(of: "svg")[0][75, 15][0] < 64]
            }
        }
        let guarded = Validator().fix(bytes: svg).bytes
        #expect(try look(at: svg, reducedMotion: true) == [true, false])
        #expect(try look(at: guarded, reducedMotion: true) == [false, true])
        #expect(try look(at: guarded, reducedMotion: false) == [true, false])
    }
}
