import TestSupport
import Testing

struct ArchitectureTests {
    /// Each module of the manual's table, with the modules that it names and all that those may import.
    static func allowedImports() throws -> [String: Set<String>] {
        var allowed: [String: Set<String>] = [:]
        for row in try Project.text(of: "docs/architecture.md").matches(
            of: /(?m)^\| `(Glyph\w+)` \|.*\|([^|;]*)[^|]*\|$/)
        {
            let named =
                row.2.contains("all above")
                ? Array(allowed.keys)
                : row.2.matches(of: /\w+/).map { $0.0.hasPrefix("Glyph") ? String($0.0) : "Glyph\($0.0)" }
            allowed[String(row.1)] = Set(named + named.flatMap { allowed[$0] ?? [] } + ["GlyphPlatform"])
        }
        allowed["GlyphPlatform"] = ["Foundation", "FoundationEssentials"]
        return allowed
    }

    @Test func importsFollowTheManual() throws {
        let allowed = try Self.allowedImports()
        for file in try Project.files(in: "Sources") where file.hasSuffix(".swift") {
            let module = String(file.prefix { $0 != "/" })
            let imports = try Project.text(of: "Sources/" + file).matches(
                of: /(?m)^(?:@\w+ )?import ((?:Glyph|Foundation)\w*)/)
            #expect(
                imports.map { String($0.1) }.filter { allowed[module]?.contains($0) != true } == [], "\(file)"
            )
        }
    }
}
