import GlyphFiles
import TestSupport
import Testing

struct FolderTests {
    let folder: TestSupport.Folder

    init() throws {
        folder = try TestSupport.Folder()
        for name in ["b.svg", "a.SVG", "c.txt", ".hidden.svg", "sub/d.svg"] { try folder.write(name, "x") }
        try folder.link("link", to: "sub")
    }

    @Test func namesAreSortedAndIncludeHiddenOnes() {
        let expected = [".hidden.svg", "a.SVG", "b.svg", "c.txt", "link", "sub"]
        #expect(GlyphFiles.Folder.names(in: folder.path) == expected)
    }

    @Test(arguments: ["missing", "c.txt"]) func onlyAFolderHasNames(name: String) {
        #expect(GlyphFiles.Folder.names(in: folder[name]) == nil)
    }

    @Test func aSearchPassesOverHiddenFilesAndLinksToFolders() {
        let expected = ["a.SVG", "b.svg", "sub/d.svg"].map { folder[$0] }
        #expect(GlyphFiles.Folder.files(in: folder.path, withExtensions: ["svg"]) == expected)
    }
}
