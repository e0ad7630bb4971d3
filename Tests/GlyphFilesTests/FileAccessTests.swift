import GlyphFiles
import GlyphSupport
import TestSupport
import Testing

struct FileAccessTests {
    let folder: TestSupport.Folder

    init() throws {
        folder = try TestSupport.Folder()
        try folder.write("allowed/deep/file", "inside")
        try folder.write("allowed-too/file", "outside")
        try folder.write("other/file", "outside")
        try folder.write("file", "outside")
        try folder.link("allowed/link-in", to: "deep/file")
        try folder.link("allowed/link-out", to: "../file")
        try folder.link("allowed/folder-out", to: "../other")
        try folder.link("allowed/dangling", to: "../missing")
        try folder.link("alias", to: "allowed")
    }

    func read(_ name: String, within allowed: String = "allowed") throws -> String {
        let inputs = InputFiles(access: .within(folder: folder[allowed]))
        return String(decoding: try inputs.read(folder[name], limit: 100), as: UTF8.self)
    }

    @Test(arguments: ["allowed/deep/file", "allowed/link-in", "allowed/deep/../deep/file", "alias/deep/file"])
    func aFileThatLiesInsideIsRead(name: String) throws {
        #expect(try read(name) == "inside")
    }

    @Test(arguments: ["alias", "allowed/", "other/../allowed"])
    func theFolderMayBeNamedInAnyWay(allowed: String) throws {
        #expect(try read("allowed/deep/file", within: allowed) == "inside")
    }

    @Test(arguments: [
        "file", "allowed/../file", "allowed/deep/../../file", "allowed/link-out", "allowed/folder-out/file",
        "allowed/folder-out/../file", "allowed-too/file",
    ])
    func aFileThatLiesOutsideIsRefused(name: String) {
        #expect(complaint { try read(name) }.hasSuffix("is not among the files that may be read"))
    }

    @Test(arguments: [
        "missing", "allowed/../missing", "allowed/folder-out/missing", "allowed/dangling",
        "allowed/dangling/file",
    ])
    func aMissingFileOutsideGetsTheSameRefusal(name: String) {
        #expect(complaint { try read(name) }.hasSuffix("is not among the files that may be read"))
    }

    @Test func aFolderWhoseNameIsComposedDifferentlyIsAnotherFolder() throws {
        try folder.write("caf\u{E9}/file", "inside")
        try folder.write("cafe\u{301}/file", "outside")
        #expect(try read("caf\u{E9}/file", within: "caf\u{E9}") == "inside")
        let message = complaint { try read("cafe\u{301}/file", within: "caf\u{E9}") }
        #expect(message.hasSuffix("is not among the files that may be read"))
    }

    @Test func aRefusedFileIsNotRecorded() {
        let inputs = InputFiles(access: .within(folder: folder["allowed"]))
        #expect(throws: Diagnostic.self) { try inputs.admit(folder["file"]) }
        #expect(inputs.paths.isEmpty)
    }
}
