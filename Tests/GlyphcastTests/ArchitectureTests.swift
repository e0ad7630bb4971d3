import TestSupport
import Testing

struct ArchitectureTests {
    /// Each module of the manual's table, with the modules that it names and all that those may import.
    static func allowedImports() throws -> [String: Set<String>] {
        var allowed: [String: Set<String>] = [:]
        for row in try Project.text(of: "docs/architecture.md").matches(
            of: /(?m)^\| `(Glyph\w+)` \|.*\|([^|;]*)[^|]*\|$/)
        {
            let named = row.2.matches(of: /\w+/).map { name in
                name.0.hasPrefix("Glyph") ? String(name.0) : "Glyph\(name.0)"
            }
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

    @Test func onlyTheCommandSpellsAFlag() throws {
        let libraryFiles = try Project.files(in: "Sources").filter { file in
            file.hasSuffix(".swift") && !file.hasPrefix("GlyphcastCommand/")
        }
        let flags = try Project.text(of: "docs/reference.md").matches(of: /--[a-z][a-z-]+/).map(\.output)
        let knownFlags = Set(flags)
        try #require(knownFlags.contains("--font"))
        for file in libraryFiles {
            let spelled = try Project.text(of: "Sources/" + file).matches(of: /--[a-z][a-z-]+/).map(\.output)
            #expect(spelled.filter(knownFlags.contains) == [], "\(file)")
        }
    }

    /// AddressSanitizer shows that Swift 6.3 can copy one byte too far as it follows such a key path.
    @Test func noKeyPathGoesThroughAnOptional() throws {
        for file in try Project.files(in: "Sources") where file.hasSuffix(".swift") {
            let paths = try Project.text(of: "Sources/" + file).matches(of: /\\\.[A-Za-z.]+\?\./)
            #expect(paths.map(\.output) == [], "\(file): use a closure")
        }
    }

    @Test func theManualNamesOnlyTypesThatExist() throws {
        let sources = try Project.files(in: "Sources").filter { $0.hasSuffix(".swift") }
        var declared = Set(try Self.allowedImports().keys)
        for file in sources {
            let lines = try Project.text(of: "Sources/" + file).split(separator: "\n")
            for words in lines.map({ $0.split { !$0.isLetter } }) {
                let keyword = words.firstIndex { ["struct", "class", "enum", "protocol"].contains($0) }
                if let keyword, keyword + 1 < words.count { declared.insert(String(words[keyword + 1])) }
            }
        }
        let others = [
            "Set", "Dictionary", "CGlyphCodecs", "CGlyphUnicode", "GlyphcastTests", "BrowserTests",
            "Benchmarks",
        ]
        let named = try Project.text(of: "docs/architecture.md").matches(of: /`([A-Z][A-Za-z]+)`/)
        #expect(Set(named.map { String($0.1) }).subtracting(declared).subtracting(others) == [])
    }
}
