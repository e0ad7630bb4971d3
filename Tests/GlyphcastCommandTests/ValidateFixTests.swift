import Foundation
import TestSupport
import Testing

/// `validate --fix` and `--diff`, and what is printed of many findings.
struct ValidateFixTests {
    private static func file(_ body: String) -> String {
        #"<svg xmlns="http://www.w3.org/2000/svg" aria-hidden="true">\#(body)</svg>"#
    }
    private static let broken = file("\n<Rect/>\n\n\n\n\n\n\n\n\n<desc>&nbsp;</desc>\r\n")
    private static let mended = file("\n<rect/>\n\n\n\n\n\n\n\n\n<desc>&#160;</desc>\r\n")

    @Test func aDiffWritesNothingAndPatchGivesWhatFixDoes() throws {
        let folder = try Folder()
        try folder.write("my icon.svg", Self.broken)
        let diff = try glyphcast(["validate", "--diff", "my icon.svg"], in: folder)
        #expect(try diff.status == 1 && folder.text("my icon.svg") == Self.broken)
        try run(["patch", "--binary", "-p0"], input: diff.bytes, in: folder)
        #expect(try folder.text("my icon.svg") == Self.mended)
        #expect(try glyphcast(["validate", "--diff", "."], in: folder).status == 0)
    }

    @Test func fixReplacesTheFileBehindALinkAndKeepsItsMode() throws {
        let folder = try Folder()
        try folder.write("a.svg", Self.broken)
        try folder.write("hopeless.svg", "<svg")
        let result = try folder.shell(
            "chmod 640 a.svg; ln -s a.svg b.svg; glyphcast validate --fix b.svg a.svg hopeless.svg; stat -c '%a %F' a.svg b.svg"
        )
        #expect(result.output.hasSuffix("640 regular file\n777 symbolic link\n"))
        #expect(result.error == "2 files: 1 error, 0 warnings; made 2 fixes\n")
        #expect(try folder.text("a.svg") == Self.mended && folder.text("hopeless.svg") == "<svg")

        let piped = try glyphcast(["validate", "--fix", "-"], input: Array(Self.broken.utf8))
        #expect(piped.status == 0 && piped.output == Self.mended)
    }

    @Test func aWriteThatFailsLeavesTheFileWhole() throws {
        let folder = try Folder()
        let large = Self.broken + String(repeating: " ", count: 20_000)
        try folder.write("a.svg", large)
        let result = try folder.shell("trap '' XFSZ; ulimit -f 8; glyphcast validate --fix a.svg")
        #expect(result.status == 1 && result.error.contains("a.svg"))
        #expect(try folder.files() == ["a.svg"])
        #expect(try folder.text("a.svg") == large)
    }

    @Test func repeatsAreFoldedIntoOneFinding() throws {
        let css = (0..<230).map { ".c\($0){animation:n\($0) 9s infinite}@keyframes n\($0){to{fill:red}}\n" }
            .joined()
        let body =
            (0..<230).map { "<rect class='c\($0)'/>" }.joined()
            + String(repeating: "<text font-family='Helvetica'>a</text>\n", count: 33)
        let svg = Array(Self.file("<style>\(css)</style>\(body)").utf8)
        let text = try glyphcast(["validate", "-"], input: svg).output
        #expect(text.matches(of: /= (\d+) more like it/).map(\.1) == ["229", "32"])
        #expect(text.ranges(of: "warning:").count == 2)
        #expect(
            try glyphcast(["validate", "-", "--all"], input: svg).output.ranges(of: "warning:").count == 263)
        #expect(
            try glyphcast(["validate", "-", "--format", "json"], input: svg).output.ranges(of: "\"rule\"")
                .count == 263)
    }

    @Test func valuesThatAreWrongInDifferentWaysAreEachShown() throws {
        let faults = [
            "rect{animation:k 1s steps(0)}", "rect{animation:k 1s 2s 3s}",
            "rect{animation-direction:sideways}",
            "rect{transform:spin(3deg)}", "@keyframes k{to{fill:#12}}",
        ]
        let css = "rect{animation:k 1s}" + faults.joined()
        let text = try glyphcast(
            ["validate", "-"], input: Array(Self.file("<style>\(css)</style><rect/>").utf8)
        ).output
        #expect(text.ranges(of: "so the declaration is dropped").count == faults.count)
    }

    @Test func manyFilesEndWithATableAndPagesCountWhenAsked() throws {
        let folder = try Folder()
        for number in 0..<20 { try folder.write("\(number).svg", Self.file("<script/><script/>")) }
        try folder.write("z.html", "<body><svg><use href=#gone /></svg>")
        let text = try glyphcast(["validate", ".", "--html"], in: folder).output
        let rows = text.matches(of: /(?m)^(error|warning) +(\S+) +(\d+) +(\d+)/).map {
            "\($0.1) \($0.2) \($0.3) \($0.4)"
        }
        #expect(rows == ["error dangling-reference 1 1", "warning script 20 40"])
        #expect(text.ranges(of: "warning:").count == 5)
        #expect(try glyphcast(["validate", "."], in: folder).status == 0)
    }

    @Test func sarifHasWhatCodeScanningAsksFor() throws {
        let folder = try Folder()
        func log(lead: String, from place: Folder?) throws -> String {
            let path = try folder.write("a b.svg", Self.file(lead + "\n<Rect/><Rect/>"))
            return try glyphcast(["validate", path, "--format", "sarif"], in: place).output
        }
        func values(of key: String, in log: String) throws -> [String] {
            log.matches(of: try Regex<(Substring, Substring)>(#""\#(key)": "?([^",\s}]+)"#)).map {
                String($0.1)
            }
        }
        let first = try log(lead: "", from: folder)
        let moved = try log(lead: "\n\n", from: nil)
        #expect(try values(of: "endColumn", in: first) == ["8", "15"])
        #expect(
            try values(of: "uri", in: first)[0] == "a%20b.svg"
                && values(of: "uri", in: moved)[0] == "file://\(folder.path)/a%20b.svg")
        let fingerprints = try values(of: "primaryLocationLineHash", in: first)
        #expect(
            try Set(fingerprints).count == 2
                && values(of: "primaryLocationLineHash", in: moved) == fingerprints)
        #expect(
            try ["\"fullDescription\"", "\"help\""].map { first.ranges(of: $0).count }
                == Array(repeating: values(of: "id", in: first).count, count: 2))
    }
}
