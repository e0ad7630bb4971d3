import GlyphSettings
import Glyphcast
import TestSupport
import Testing

@Suite(.serialized) struct SentenceTests {
    /// The last eight glyphs are those of "with Acme". They have all entered after two seconds.
    @Test(arguments: Engine.allCases) func theWordsAfterASwapStayOpaque(engine: Engine) throws {
        let specimens = [Specimen.hero].inBothSyntaxes
        let times = stride(from: 2003, to: 15_000, by: 47).map { (milliseconds: Int) in
            (Double(milliseconds) + 0.01) / 1000
        }
        try Browser.with(engine) { browser in
            try browser.showPaused(grid(specimens.map { try $0.markup }))
            let scene = try Specimen.hero.scene
            for (time, frame) in zip(times, try browser.observe(at: times)) {
                for glyphs in frame {
                    #expect(glyphs.suffix(8).map(\.opacity) == [Double](repeating: 1, count: 8), "at \(time)")
                    #expect(scene.fault(in: glyphs, at: .playing(time)) == nil)
                }
            }
        }
    }
}
