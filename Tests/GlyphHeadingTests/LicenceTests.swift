import Foundation
import GlyphSettings
import Glyphcast
import TestSupport
import Testing

/// The bits are those of `fsType` in the OpenType specification's `OS/2` table.
struct LicenceTests {
    let folder: TestSupport.Folder

    init() throws { folder = try Folder() }

    func start(ofTable tag: String, in font: [UInt8]) throws -> Int {
        let record = try #require(font.firstRange(of: tag.utf8)).lowerBound
        return font[record + 8..<record + 12].reduce(0) { $0 << 8 | Int($1) }
    }

    func font(fsType: Int, version: UInt8 = 4) throws -> String {
        var bytes = try [UInt8](contentsOf: TestFont.nunito)
        let table = try start(ofTable: "OS/2", in: bytes)
        bytes[table + 1] = version
        bytes[table + 8] = UInt8(fsType >> 8)
        bytes[table + 9] = UInt8(fsType & 255)
        return try folder.write("f.ttf", bytes)
    }

    @Test(arguments: [
        (0x002, 4, ["text", "outlines"]), (0x100, 4, ["text"]), (0x200, 2, ["text", "outlines"]),
        (0x004, 4, []),
        (0x00A, 4, []), (0x300, 1, []), (0x300, 0, []),
    ])
    func onlyWhatEmbedsTheFontIsRefused(fsType: Int, version: UInt8, refused: [String]) throws {
        let path = try font(fsType: fsType, version: version)
        for form in GlyphForm.names {
            let said = complaint { try RenderRequest(["a"], ["font": path, "glyphs": form]).asset }
            #expect(said.contains("forbids embedding") == refused.contains(form))
        }
        #expect(complaint { try RenderRequest(["a"], ["font": path, "format": "png"]).asset } == "")
    }

    @Test(.runsPrograms, arguments: [0, 4, 8]) func aFontFileKeepsTheLevelAndTheNotice(fsType: Int) throws {
        let arguments = [
            "render", "aΩλ", "--font", try font(fsType: fsType), "--kit", "csp", "-o", "out/h.html",
        ]
        try #require(try glyphcast(arguments, in: folder).status == 0)
        try run(["woff2_decompress", folder["out/h.woff2"]])
        let plain = try folder.bytes("out/h.ttf")
        #expect(try Int(plain[start(ofTable: "OS/2", in: plain) + 9]) == fsType)
        // Inter draws what Nunito lacks.
        for notice in ["The Nunito Project Authors", "The Inter Project Authors"] {
            #expect(plain.contains(notice.utf8.flatMap { [0, $0] }))
        }
    }
}
