import GlyphPublish
import Glyphcast
import TestSupport
import Testing

struct CompatibilityTests {
    @Test func filesOfFormatVersionOneStillOpen() throws {
        let folder = try Folder()
        let site = Site(
            path: Project.root + "/Tests/GlyphcastTests/Version1/glyphcast.yaml", output: folder.path)
        #expect(try SiteBuild(site).run().warnings.allSatisfy { $0.message.contains("dark variant") })
        #expect(
            try folder.files().map { $0.replacing(/\.[0-9a-z]{10}/, with: "") } == [
                "banner.svg", "change-dark.svg", "change.svg", "headings.json", "own.svg", "plain.html",
                "plain.png", "plain.svg",
            ])
        #expect(
            try folder.text("headings.json").matches(of: /"alt": "(.*)"/).map(\.1) == [
                "No", "Two lines", "Draft, 1.10", "Top, Below",
            ])
    }

}
