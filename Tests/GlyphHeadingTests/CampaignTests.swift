import GlyphSettings
import Glyphcast
import TestSupport
import Testing

struct CampaignTests {
    func banner(_ rows: [String], _ options: [String: String] = [:]) throws -> RenderRequest {
        let template = "effect: none\nrows:\n" + rows.map { "  - {\($0)}\n" }.joined()
        return try RenderRequest(
            [], file: template, as: "template", ["format": "png", "scale": "1"].merging(options) { $1 })
    }

    @Test(.runsPrograms) func anImageHasItsWidthAndKeepsItsShape() throws {
        let request = try banner(["image: \(TestPhoto.path("turned-6.png")), width: 60, alt: Logo"])
        let area = try #require(Picture(png: request.asset.bytes).inkedArea)
        #expect([area.columns.count, area.rows.count] == [60, 40])
        #expect(try request.asset.label == "Logo")
    }

    @Test func aButtonIsARoundedPlateWithItsLabelInTheMiddle() throws {
        let request = try banner(["text: HIH, color: white, background: navy, corner-radius: 12"])
        let picture = try Picture(png: request.asset.bytes)
        let plate = try #require(picture.inkedArea)
        #expect(picture[plate.columns.lowerBound, plate.rows.lowerBound][3] == 0)
        #expect(picture[plate.columns.lowerBound + 2, picture.height / 2] == [0, 0, 128, 255])
        let label = plate.columns.filter { picture[$0, picture.height / 2] == [255, 255, 255, 255] }
        let left = try #require(label.first) - plate.columns.lowerBound
        let right = try plate.columns.upperBound - 1 - #require(label.last)
        #expect(abs(left - right) <= 1)
    }

    static let entrances = Catalog.effectNames.filter {
        (try? Effect(named: $0))?.definition.kind == .entrance
    }

    @Test(.runsPrograms, arguments: entrances) func anImageAndAButtonTakeAnyEntrance(entrance: String) throws
    {
        for row in ["image: \(try TestPhoto.path("plain.png"))", "text: Go 12, background: gold"] {
            let scene = try banner([row + ", enter: \(entrance)"]).scene
            let rest = try scene.picture(at: .still)
            #expect(try scene.picture(at: .playing(0)).difference(from: rest) > 0.05, "\(row)")
            #expect(try scene.picture(at: .playing(100)).difference(from: rest) < 0.01, "\(row)")
        }
    }

    @Test func aButtonsWipeDoesNotCutALabelThatGrowsPastItsPlate() throws {
        func inkedHeight(_ entrance: String) throws -> Int {
            let scene = try banner([
                "text: HIH, background: gold, padding: 0, effect: size, to-size: 150, enter: \(entrance)"
            ]).scene
            let times = stride(from: 3.0, to: 7, by: 0.25)
            return try times.map { try scene.picture(at: .playing($0)).inkedArea?.rows.count ?? 0 }.max() ?? 0
        }
        #expect(try inkedHeight("fade") > 100)
        #expect(try abs(inkedHeight("wipe") - inkedHeight("fade")) <= 12)
    }

    @Test func realTextRefusesWhatItCannotShow() throws {
        let request = try banner(["image: \(TestPhoto.logo)", "text: Hi"], ["format": "html-text"])
        #expect(complaint { try request.asset }.contains("no photo, image or button"))
    }

    @Test(arguments: ["bounce", "drop", "rise", "wave"]) func onACanvasTheRestingTextIsCentred(effect: String)
        throws
    {
        let request = try RenderRequest(
            ["Hello"],
            ["effect": effect, "canvas": "600x300", "format": "png", "scale": "1", "color": "#000"])
        let rows = try #require(Picture(png: request.asset.bytes).inkedArea).rows
        #expect(abs(rows.lowerBound - (300 - rows.upperBound)) <= 3)
    }
}
