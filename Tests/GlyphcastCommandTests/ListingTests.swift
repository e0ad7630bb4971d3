import Foundation
import GlyphSettings
import Glyphcast
import TestSupport
import Testing

struct ListingTests {
    @Test func effectsAreListedWithTheirParameters() throws {
        struct Entry: Decodable {
            struct Parameter: Decodable { let name: String }
            let name, summary: String
            let minimumTexts: Int
            let parameters: [Parameter]
        }
        let entries = try JSONDecoder().decode(
            [Entry].self, from: Data(glyphcast(["effects", "--json"]).bytes))
        #expect(
            entries.first { $0.name == "bounce" }?.parameters.map(\.name) == ["stagger", "pause", "height"])
        #expect(entries.first { $0.name == "transition" }?.minimumTexts == 2)
        #expect(try glyphcast(["effects"]).output.contains("--wavelength LENGTH"))
    }

    @Test func templatesAreListedAndPrinted() throws {
        struct Entry: Decodable { let name: String }
        let entries = try JSONDecoder().decode(
            [Entry].self, from: Data(glyphcast(["templates", "--json"]).bytes))
        #expect(entries.contains { $0.name == "sunset" })
        #expect(try glyphcast(["templates", "sunset"]).output == Project.text(of: "templates/sunset.yaml"))
    }

    @Test func fontsSaysWhichFontDrawsEachPart() throws {
        let lines = try glyphcast(["fonts", "Hi🚢", "--design", "serif"]).output.split(separator: "\n")
        #expect(lines == ["'Hi'\tLiterata (built in)", "'🚢'\tNoto Color Emoji (\(TestFont.bitmapEmoji))"])
        #expect(try glyphcast(["fonts"]).output.contains("Cantarell"))
    }

    @Test func helpAndVersionSucceedAndNoCommandDoesNot() throws {
        #expect(try glyphcast(["--version"]).output == "glyphcast \(glyphcastVersion)\n")
        #expect(try glyphcast(["--help"]).output.contains("render"))
        #expect(try glyphcast(["render", "--help"]).output.contains("--dark-background PAINT"))
        #expect(try [[], ["rendre"], ["effects", "--jsno"]].map { try glyphcast($0).status } == [2, 2, 2])
    }

    @Test func theReferencePageIsCurrent() throws {
        #expect(
            try glyphcast(["reference"]).output == Project.text(of: "docs/reference.md"),
            "run scripts/regenerate")
    }

    @Test func theSamplesAreCurrent() throws {
        let result = try glyphcast(["build", Project.root + "/output-samples", "--check"])
        #expect(result.status == 0, "run scripts/regenerate: \(result.error)")
        #expect(
            try glyphcast(["preview"]).output == Project.text(of: "output-samples/index.html"),
            "run scripts/regenerate")
        let samples = try Project.files(in: "output-samples")
        #expect(
            Catalog.templateNames.flatMap { [$0 + ".svg", $0 + "-smil.svg"] }.allSatisfy(samples.contains))
    }

    @Test func aPreviewShowsCommandsThatWork() throws {
        let page = try glyphcast(["preview", "--template", "hero", "-e", "bounce", "--height", "4"]).output
        let commands = page.matches(of: /glyphcast (render [^<]+)</).map {
            $0.1.replacing("&#39;", with: "'")
        }
        #expect(
            try commands.map { try run(["sh", "-c", "\"$0\" \($0)", Project.executable]).status } == [0, 0])
    }
}
