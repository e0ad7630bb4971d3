import GlyphFiles
import Glyphcast
import TestSupport
import Testing

struct RendererTests {
    @Test func theClusterLimitCountsAllTextsOfAllRows() {
        var renderer = Renderer()
        renderer.limits.clusters = 4
        #expect(complaint { try renderer.render(Heading("abce\u{301}")) } == "")
        let tooLong = [
            Heading("abcde"), Heading(["abc", "de"]), Heading(rows: [Heading("abc"), Heading("de")]),
        ]
        for heading in tooLong {
            #expect(complaint { try renderer.render(heading) }.contains("limit of 4 clusters"))
        }
    }

    @Test(arguments: [Format.png, .apng, .gif]) func thePixelLimitHoldsToThePixel(format: Format) {
        var heading = Heading("a", effect: .none)
        heading.style.canvas = CanvasSize(width: 20, height: 10)
        var renderer = Renderer()
        renderer.limits.pixelsInFrame = 40 * 20
        #expect(complaint { try renderer.export(heading, as: Export(format, scale: 2)) } == "")
        renderer.limits.pixelsInFrame -= 1
        #expect(
            complaint { try renderer.export(heading, as: Export(format, scale: 2)) }.contains("799 pixels"))
        #expect(complaint { try renderer.export(heading, as: Export(.svg)) } == "")
    }

    @Test(arguments: Format.allCases) func aCancelledCopyMakesNothingAndLeavesTheOriginalAlone(format: Format)
    {
        let heading = Heading("a", effect: .none)
        let original = Renderer()
        var copy = original
        copy.cancellation = Cancellation { true }
        #expect(complaint { try copy.export(heading, as: Export(format)) }.contains("cancelled"))
        #expect(complaint { try original.export(heading, as: Export(format)) } == "")
    }

    @Test(arguments: [Format.apng, .gif]) func cancellingStopsAFilmPartOfTheWayThrough(format: Format) {
        let progress = Locked(0.0)
        var export = Export(format, scale: 1, framesPerSecond: 50)
        export.progress = { part in progress.withLock { $0 = part } }
        var renderer = Renderer()
        renderer.cancellation = Cancellation { progress.withLock { $0 > 0 } }
        let heading = Heading("a", effect: .wave(speed: 0.1))
        #expect(complaint { try renderer.export(heading, as: export) }.contains("cancelled"))
        #expect(progress.withLock { $0 } < 1)
    }

    /// A folder with one font in `site`, and others outside it.
    func folderWithFonts() throws -> TestSupport.Folder {
        let folder = try TestSupport.Folder()
        let font = try [UInt8](contentsOf: TestFont.nunito)
        for name in ["site/fonts/in.ttf", "out.ttf", "site-two/out.ttf"] { try folder.write(name, font) }
        try folder.link("site/link.ttf", to: "../out.ttf")
        return folder
    }

    @Test func aConfinedRendererReadsFontsWithinItsFolderAndBuiltInOnes() throws {
        let folder = try folderWithFonts()
        let renderer = Renderer(inputs: InputFiles(access: .within(folder: folder["site"])))
        let heading = Heading("a", style: Style(fonts: [folder["site/fonts/in.ttf"]]))
        #expect(complaint { try renderer.render(heading) } == "")
        #expect(complaint { try renderer.render(Heading("a", style: Style(design: .serif))) } == "")
        #expect(renderer.inputs.paths == [folder["site/fonts/in.ttf"]])
    }

    @Test(arguments: ["out.ttf", "site/../out.ttf", "site/link.ttf", "site-two/out.ttf", "missing.ttf"])
    func aConfinedRendererRefusesAFontOutside(name: String) throws {
        let folder = try folderWithFonts()
        let renderer = Renderer(inputs: InputFiles(access: .within(folder: folder["site"])))
        let heading = Heading("a", style: Style(fonts: [folder[name]]))
        #expect(complaint { try renderer.render(heading) }.contains("not among the files that may be read"))
        #expect(renderer.inputs.paths == [])
    }

    @Test func aFontThatAnotherRendererHasOpenedIsStillRefused() throws {
        let folder = try folderWithFonts()
        let heading = Heading("a", style: Style(fonts: [folder["out.ttf"]]))
        #expect(complaint { try Renderer().render(heading) } == "")
        let confined = Renderer(inputs: InputFiles(access: .within(folder: folder["site"])))
        #expect(complaint { try confined.render(heading) }.contains("not among the files that may be read"))
    }
}
