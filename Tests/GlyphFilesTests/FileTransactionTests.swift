import GlyphFiles
import GlyphSupport
import TestSupport
import Testing

struct FileTransactionTests {
    let folder: TestSupport.Folder

    init() throws { folder = try TestSupport.Folder() }

    @Test(arguments: [true, false]) func aFileThatIsSavedAfterThePlanIsNotReplaced(wasThere: Bool) throws {
        if wasThere { try folder.write("a", "ours") }
        let write = PlannedWrite([1], to: folder["a"]) { _ in .made }
        try folder.write("a", "saved meanwhile")
        let transaction = FileTransaction([write], inputs: InputFiles())
        #expect(complaint { try transaction.commit() }.contains("changed while"))
        #expect(try folder.snapshot() == ["a": Array("saved meanwhile".utf8)])
    }

    @Test func aFileThatIsSavedAfterThePlanIsNotRemoved() throws {
        let removal = try #require(PlannedRemoval(folder.write("a", "ours")) { _ in true })
        try folder.write("a", "saved meanwhile")
        try FileTransaction([], removing: [removal], inputs: InputFiles()).commit()
        #expect(folder.has("a"))
    }

    @Test func anInputIsNotRemoved() throws {
        let removal = try #require(PlannedRemoval(folder.write("a", "ours")) { _ in true })
        try folder.link("link", to: "a")
        let inputs = InputFiles()
        inputs.add(folder["link"])
        try FileTransaction([], removing: [removal], inputs: inputs, isForced: true).commit()
        #expect(folder.has("a"))
    }

    @Test func anOutputIsNotRemovedUnderItsOldName() throws {
        // On a disk that ignores case, two spellings lead to one file as this link does.
        let removal = try #require(PlannedRemoval(folder.write("Old", "ours")) { _ in true })
        try folder.link("old", to: "Old")
        let write = PlannedWrite(Array("new".utf8), to: folder["old"]) { _ in .made }
        try FileTransaction([write], removing: [removal], inputs: InputFiles()).commit()
        #expect(try folder.text("old") == "new")
    }

    @Test(arguments: [
        ("/a/b/s", "/a/b/c/d", "../../s"), ("/a/s", "/a", "s"), ("/ab/s", "/a", "../ab/s"), ("/s", "/", "s"),
    ])
    func aRelativePathLeadsFromItsFolder(path: String, origin: String, expected: String) {
        #expect(Path.relative(path, from: origin) == expected)
    }
}
