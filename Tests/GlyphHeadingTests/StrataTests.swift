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

    /// A letter is halfway in when its outline is a middle grey.
    @Test(arguments: ["white", "transparent"]) func aLetterThatFadesKeepsTheColourOfItsInside(color: String)
        throws
    {
        let options = [
            "effect": "fade", "color": color, "outline": "4 black", "size": "200", "background": "white",
        ]
        let scene = try RenderRequest(["I"], options).scene
        let times = stride(from: 0, to: 1, by: 0.005)
        let halfway = try #require(times.first { scene.sightings(at: .playing($0))[0].opacity >= 0.5 })
        let picture = try scene.picture(at: .playing(halfway))
        #expect(picture.count(near: [128, 128, 128], distance: 8) > 1000)
        #expect(picture[picture.width / 2, picture.height / 2] == [255, 255, 255, 255])
    }

    @Test func aGlowLeavesTheOutlineItsColour() throws {
        let options = [
            "effect": "glow", "color": "gold", "outline": "6 black", "size": "60", "background": "white",
        ]
        let scene = try RenderRequest(["WAVY"], options).scene
        let atRest = try scene.picture(at: .still).count(near: [0, 0, 0], distance: 2)
        #expect(try scene.picture(at: .playing(1)).count(near: [0, 0, 0], distance: 2) >= atRest)
    }

    @Test(arguments: ["u", "s"]) func aLineAlongHollowLettersIsOutlinedToo(tag: String) throws {
        let options = ["effect": "none", "color": "transparent", "outline": "2 black"]
        let bare = try RenderRequest(markup: ". . .", options).scene.picture(at: .still)
        let lined = try RenderRequest(markup: "<\(tag)>. . .</\(tag)>", options).scene.picture(at: .still)
        // The line is some 45 px long, and has 2 px of outline on each side.
        #expect(lined.ink - bare.ink > 120)
    }

    /// Every pixel within the outline's width of the dot's centre is within the dot or its outline.
    @Test(arguments: [6, 12, 30]) func anOutlineThatIsWiderThanADotHasNoHole(width: Int) throws {
        let options = ["effect": "none", "color": "black", "outline": "\(width) black", "size": "30"]
        let picture = try RenderRequest(["."], options).scene.picture(at: .still)
        for offset in -width...width {
            #expect(picture[picture.width / 2 + offset, picture.height / 2][3] == 255)
        }
    }
}
