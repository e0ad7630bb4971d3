import TestSupport
import Testing

struct EmailLookTests {
    func kit(_ arguments: [String]) throws -> Folder {
        let folder = try Folder()
        let result = try glyphcast(
            ["email", "-o", ".", "--base-url", "https://example.com", "--scale", "1", "--fps", "5"]
                + arguments, in: folder)
        #expect(result.status == 0, "\(result.error)")
        return folder
    }

    @Test func aRoundedCardHasClearCornersAndAltTextInItsOwnColors() throws {
        let folder = try kit(["Hi", "--background", "#000080", "--color", "#ffd700", "--corner-radius", "16"])
        #expect(try Animation(folder.bytes("heading.gif")).frames.allSatisfy { $0[0, 0][3] == 0 })
        #expect(try Picture(png: folder.bytes("heading.png"))[0, 0][3] == 0)
        #expect(try folder.text("heading.html").contains("background-color:#000080;color:#ffd700"))
    }

    @Test(arguments: ["roll", "transition", "typewriter"]) func aCountdownOpensAndEndsOnItsLastText(
        effect: String
    ) throws {
        let folder = try kit(["3", "2", "1", "Go!", "-e", effect, "--repeat", "1", "--color", "#000"])
        let alone = try Picture(
            png: glyphcast([
                "render", "Go!", "-e", "none", "--color", "#000", "--scale", "1", "--format", "png",
            ]).bytes)
        let gif = try Animation(folder.bytes("heading.gif"))
        let still = try Picture(png: folder.bytes("heading.png"))
        // A caret may stand beside it, and "3" has under half of its ink.
        #expect((0.9..<1.5).contains(still.ink / alone.ink))
        #expect(gif.frames[0].difference(from: still) < 0.02)
        #expect(gif.frames[gif.frames.count - 1].difference(from: still) < 0.02)
        #expect(try GIFInfo(folder.bytes("heading.gif")).plays == 1)
    }

    @Test func darkColorsGiveADarkVariant() throws {
        let folder = try kit([
            "Hi", "--color", "#000080", "--dark-color", "#ffd700", "--dark-background", "#101010",
        ])
        let light = try Animation(folder.bytes("heading.gif")).frames[0]
        let dark = try Animation(folder.bytes("heading-dark.gif")).frames[0]
        #expect([dark.width, dark.height] == [light.width, light.height])
        #expect([light[0, 0], dark[0, 0]] == [[255, 255, 255, 255], [16, 16, 16, 255]])
        #expect(dark.count(near: [255, 215, 0]) > 50)
        #expect(
            try folder.text("heading.html").contains(
                #"heading-dark.gif" media="(prefers-color-scheme: dark)""#))
        #expect(try !kit(["Hi"]).has("heading-dark.gif"))
    }
}
