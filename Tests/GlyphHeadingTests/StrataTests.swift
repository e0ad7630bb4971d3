import GlyphSettings
import Glyphcast
import TestSupport
import Testing

/// Nothing of an outline or a shadow lies over a letter, whichever span or row it belongs to.
struct StrataTests {
    let gold = [255, 215, 0]

    /// How many pixels are wholly gold.
    func goldCount(_ heading: Heading) throws -> Int {
        try heading.scene.picture(at: .still).count(near: gold, distance: 0)
    }

    @Test(arguments: [
        #"outline="9 black""#, #"shadow="-20 0 2 black""#, #"shadow="20 0 0 black" outline="9 red""#,
    ])
    func aSpanCoversNoneOfItsNeighbours(attributes: String) throws {
        func heading(_ attributes: String) throws -> Heading {
            let options = ["color": "gold", "effect": "none", "size": "60", "background": "white"]
            return try RenderRequest(markup: "WA<span \(attributes)>VY</span>on", options).heading
        }
        #expect(try goldCount(heading(attributes)) >= goldCount(heading("")) - 60)
    }

    @Test(arguments: ["outline: 14 black", "shadow: 0 -40 2 black"])
    func aRowCoversNoneOfTheRowAbove(adornment: String) throws {
        let folder = try Folder()
        func heading(_ adornment: String) throws -> Heading {
            let rows = "rows:\n- text: jumpy\n- text: HELLO\n  \(adornment)"
            let yaml =
                "version: 1\ncolor: gold\nbackground: white\neffect: none\nsize: 60\nrow-spacing: -25\n\(rows)"
            return try Heading(template: folder.write("t.yaml", yaml))
        }
        #expect(try goldCount(heading(adornment)) >= goldCount(heading("")) - 60)
    }
}
