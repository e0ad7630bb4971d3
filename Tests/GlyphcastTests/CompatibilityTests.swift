import Glyphcast
import TestSupport
import Testing

struct CompatibilityTests {
    @Test func filesOfFormatVersionOneStillOpen() throws {
        let folder = try Folder()
        var site = Site(path: Project.root + "/Tests/GlyphcastTests/Version1/glyphcast.yaml")
        site.output = folder.path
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

    @Test func manyTasksAtOnceGetTheSameBytes() async throws {
        let recipes = try (0..<16).map { try Recipe(seed: 500 + $0 % 4) }
        let results = try await withThrowingTaskGroup(of: String.self) { group in
            for recipe in recipes { group.addTask { try recipe.markup } }
            return try await group.reduce(into: Set<String>()) { $0.insert($1) }
        }
        #expect(results.count == 4)
    }
}
