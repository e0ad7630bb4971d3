import Foundation
import TestSupport
import Testing

/// Text can be seen in every picture, unless the user gave both its colour and its background.
struct VisibleTextTests {
    static let colors = ["white", "black", "#007aff", "#1c1c1e", "yellow", "#777", "navy", "#eee", "crimson"]

    let folder: Folder

    init() throws { folder = try Folder() }

    /// WCAG 2's relative luminance of each pixel, on a page of one grey.
    func luminances(of picture: Picture, page: Double) -> [Double] {
        stride(from: 0, to: picture.bytes.count, by: 4).map { start in
            let alpha = Double(picture.bytes[start + 3]) / 255
            return zip(0..<3, [0.2126, 0.7152, 0.0722]).reduce(0) { sum, channel in
                let value = Double(picture.bytes[start + channel.0]) / 255 * alpha + page * (1 - alpha)
                return sum + channel.1
                    * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4))
            }
        }
    }

    /// How many pixels stand out from the one that is three to their left. The edge of a plain card gives few.
    func edgeCount(in name: String, page: Double) throws -> Int {
        let png = try folder.shell(
            "ffmpeg -v error -y -i \(name) -update 1 -pix_fmt rgba last.png; cat last.png"
        ).bytes
        let picture = try Picture(png: png)
        let light = luminances(of: picture, page: page)
        let middle = (3..<light.count).filter {
            (picture.width / 8..<picture.width * 7 / 8).contains($0 % picture.width)
        }
        return middle.count {
            (max(light[$0], light[$0 - 3]) + 0.05) / (min(light[$0], light[$0 - 3]) + 0.05) > 1.6
        }
    }

    @Test(arguments: 0..<90) func oneGivenColorNeverHidesTheText(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let templates = try Project.files(in: "templates").compactMap {
            $0.wholeMatch(of: /([a-z-]+)\.yaml/)?.1
        }
        let template = seed % 3 == 0 ? "" : "--template \(random.pick(templates))"
        let given = "--\(random.pick(["color", "background"])) '\(random.pick(Self.colors))'"
        let heading = "HHHH \(template) \(given) -e none --enter none --exit none --scale 1 --fps 2"
        let (command, name) = random.pick([
            ("render \(heading) -o a.gif", "a.gif"), ("render \(heading) -o a.mp4", "a.mp4"),
            ("email \(heading) -o .", "heading.gif"), ("email \(heading) -o .", "heading.png"),
            ("render \(heading) --kit social -o a.png", "a.png"),
        ])
        let result = try folder.shell("glyphcast " + command)
        try #require(result.status == 0, "\(command): \(result.error)")
        #expect(try edgeCount(in: name, page: 1) > 100, "\(command)")
    }

    /// GitHub's dark page is #0d1117.
    @Test(arguments: ["", "--color black", "--color '#1f2328'"]) func aReadmesDarkFileShowsOnADarkPage(
        option: String
    ) throws {
        try folder.shell("glyphcast render HHHH \(option) --kit readme -o a.png")
        #expect(try edgeCount(in: "a-dark.png", page: 0.07) > 100)
    }

    @Test func aButtonKeepsItsOwnPairOfColorsInTheDark() throws {
        try folder.write(
            "t.yaml",
            "version: 1\neffect: none\ndark-color: white\nrows: [{text: HHHH, color: black, background: yellow}]"
        )
        try folder.shell("glyphcast email --template t.yaml -o .")
        let dark = try Picture(png: folder.bytes("heading-dark.png"))
        #expect(dark.count(near: [0, 0, 0], distance: 8) > 100 && dark.count(near: [255, 255, 255]) == 0)
    }

    @Test func aTranslucentBackgroundShowsItsText() throws {
        try folder.shell("glyphcast render HHHH --background 'rgb(0 122 255 / 0.7)' -o a.png")
        #expect(try edgeCount(in: "a.png", page: 1) > 100 && edgeCount(in: "a.png", page: 0.07) > 100)
    }

    @Test func noEndOfAGradientVanishes() throws {
        try folder.shell(
            "glyphcast render HHHH --color 'linear-gradient(90deg, white, black)' -e none -o a.gif")
        let corner = try GIFInfo(folder.bytes("a.gif")).frame(0)[0, 0]
        #expect((40...220).contains(corner[0]))
    }

    @Test func theAltTextOfAnEmailOnAPhotoCanBeRead() throws {
        try glyphcast(
            [
                "email", "Sale", "-e", "none", "--background-image", TestPhoto.landscape, "--color", "white",
                "--dark-background", "black", "-o", ".",
            ], in: folder)
        let snippet = try folder.text("heading.html")
        let colors = snippet.matches(of: /(?:background|color):\s*#([0-9a-f])/).compactMap {
            Int($0.1, radix: 16)
        }
        #expect(try #require(colors.max()) - #require(colors.min()) > 8, "\(snippet)")
    }
}
