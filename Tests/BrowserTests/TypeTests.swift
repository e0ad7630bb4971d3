import Foundation
import GlyphSettings
import Glyphcast
import TestSupport
import Testing

/// The browsers here have none of these fonts installed.
@Suite(.serialized) struct TypeTests {
    /// The browser's own unsplit setting of the specimen, on the same canvas and at the same place.
    func reference(for specimen: TypeSpecimen, index: Int) throws -> String {
        let recipe = try RenderRequest([specimen.text], specimen.options)
        let scene = try recipe.scene
        let font = try serve([UInt8](contentsOf: specimen.font), as: "font")
        return """
            <style>@font-face{font-family:f\(index);src:url(\(font));font-weight:1 1000}</style>
            <div style="width:\(scene.size.width)px;height:\(scene.size.height)px;white-space:pre;line-height:0;font-size:1px"><i
            style="display:inline-block;height:\(scene.root.position.y)px;margin-left:\(scene.root.position.x)px"></i><span
            dir=auto lang="\(specimen.language ?? "")" style="font:400 \(specimen.size)px/0 f\(index);
            font-variant-ligatures:no-common-ligatures;text-rendering:geometricPrecision"
            >\(specimen.text.replacing("&", with: "&amp;"))</span></div>
            """
    }

    @Test(arguments: Engine.allCases) func aStillHeadingLooksLikeChromiumsOwnLine(engine: Engine) throws {
        // Browsers refuse Micro Hei as a web font.
        var specimens = TypeSpecimen.all.filter { $0.font != TestFont.microHei }
        if engine != .chromium {
            // Firefox moves each still glyph to a whole pixel, which only large text can be compared through.
            specimens = specimens.filter { $0.isRightToLeft || $0.font.contains("Devanagari") }
            for index in specimens.indices { specimens[index].size = 140 }
        }
        func pictures(of cells: [String], in engine: Engine) throws -> [Picture] {
            try Browser.with(engine) { browser in
                try browser.show(grid(cells))
                try browser.perform("await seek(2)")
                return try browser.pictures(of: ".cell")
            }
        }
        // Chromium sets the reference for all, as WebKitGTK misplaces Arabic marks in its own lines.
        let references = try pictures(
            of: specimens.enumerated().map { try reference(for: $1, index: $0) }, in: .chromium)
        for (form, tolerance) in [("text", 0.05), ("outlines", 0.08)] {
            let cells = try specimens.map {
                try Specimen(texts: [$0.text], options: $0.options).with(["glyphs": form]).markup
            }
            for (index, picture) in try pictures(of: cells, in: engine).enumerated() {
                #expect(
                    references[index].ink > 500,
                    "\(specimens[index]) as \(form)")
                #expect(
                    picture.difference(from: references[index]) < tolerance,
                    "\(specimens[index]) as \(form)")
            }
        }
    }

    @Test(arguments: Engine.allCases) func emojiKeepTheirColoursInAnImage(engine: Engine) throws {
        let specimens = [TestFont.bitmapEmoji, TestFont.layeredEmoji].flatMap { font in
            GlyphForm.names.map { form in
                Specimen(
                    texts: ["🟥🟩"],
                    options: [
                        "font": font, "glyphs": form, "color": "linear-gradient(blue, navy)", "height": "0",
                    ])
            }
        }
        try Browser.with(engine) { browser in
            try browser.show(grid(specimens.map { try $0.image() }))
            try eventually("red and green squares", within: 15) {
                try browser.pictures(of: "img").allSatisfy {
                    $0.count(near: [232, 56, 60], distance: 32) > 400
                        && $0.count(near: [122, 178, 78], distance: 32) > 400
                } ? true : nil
            }
        }
    }

    @Test func overlappingContoursAreSolidAsOutlines() throws {
        let specimen = Specimen(
            texts: ["4 & ¥ Ħ"], options: ["effect": "none", "weight": "650", "size": "120"])
        try Browser.with { browser in
            try browser.show(grid([specimen.markup, specimen.with(["glyphs": "outlines"]).markup]))
            let pictures = try browser.pictures(of: ".cell")
            #expect(zip(pictures[0].darkness, pictures[1].darkness).allSatisfy { abs($0 - $1) < 160 })
        }
    }

    @Test func aFiniteTransitionLeavesNoTraceOfTheOldEmoji() throws {
        let options = ["effect": "transition", "repeat": "1"]
        let change = Specimen(texts: ["Rain ☔", "Sun 🌞"], options: options)
        let reverse = Specimen(texts: ["Sun 🌞", "Rain ☔"], options: options)
        try Browser.with { browser in
            try browser.showPaused(grid([change.markup, reverse.markup]))
            try browser.perform("await seek(1.2)")
            let still = try browser.pictures(of: ".cell")[1]
            try browser.perform("await seek(30)")
            #expect(try browser.pictures(of: ".cell")[0].difference(from: still) < 0.01)
        }
    }
}
