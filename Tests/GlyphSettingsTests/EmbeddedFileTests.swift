import GlyphResources
import TestSupport
import Testing

struct EmbeddedFileTests {
    static let listPath = "Sources/CGlyphTemplates/templates.c"

    /// The lines of the list that build one file in.
    static func entry(for path: String) -> String {
        """
            {"\(path)", (const char *)(const unsigned char[]){
        #embed "../../templates/\(path)" suffix(, 0)
            }},
        """
    }

    @Test func everyFileInTheFolderIsBuiltIn() throws {
        let builtIn = EmbeddedFile.all.map(\.path)
        for path in try Project.files(in: "templates") {
            let isBuiltIn = builtIn.contains(path)
            #expect(isBuiltIn, "Add these lines to \(Self.listPath):\n\(Self.entry(for: path))")
        }
    }

    @Test func everyBuiltInFileIsInTheFolder() throws {
        let inFolder = try Project.files(in: "templates")
        for path in EmbeddedFile.all.map(\.path) {
            let isInFolder = inFolder.contains(path)
            #expect(isInFolder, "Remove these lines from \(Self.listPath):\n\(Self.entry(for: path))")
        }
    }

    @Test func noFileIsListedTwice() {
        var seen = Set<String>()
        for path in EmbeddedFile.all.map(\.path) {
            let isNew = seen.insert(path).inserted
            #expect(isNew, "Remove one copy of these lines from \(Self.listPath):\n\(Self.entry(for: path))")
        }
    }

    @Test func theListHasTheLinesThatAFailureAdvises() throws {
        let list = try Project.text(of: Self.listPath)
        for path in EmbeddedFile.all.map(\.path) {
            let isListedSo = list.contains(Self.entry(for: path))
            #expect(isListedSo, "Write its lines in \(Self.listPath) as:\n\(Self.entry(for: path))")
        }
    }

    @Test func aBuiltInFileHasTheTextOfItsSource() throws {
        for file in EmbeddedFile.all {
            #expect(try file.text == Project.text(of: "templates/" + file.path))
        }
    }

    @Test func everyTextTemplateThatTheSourcesNameIsBuiltIn() throws {
        var namedPaths: [String] = []
        for source in try Project.files(in: "Sources") where source.hasSuffix(".swift") {
            let calls = try Project.text(of: "Sources/" + source).matches(of: /TextTemplate\(\s*"([^"]*)"/)
            namedPaths += calls.map { String($0.1) }
        }
        #expect(namedPaths.contains("email.html"))

        let builtIn = EmbeddedFile.all.map(\.path)
        for path in namedPaths { #expect(builtIn.contains(path)) }
    }
}
