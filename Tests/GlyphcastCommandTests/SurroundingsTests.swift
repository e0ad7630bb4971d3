import Foundation
import Glyphcast
import TestSupport
import Testing

/// What the program does when its disk, its pipes or its environment are amiss.
struct SurroundingsTests {
    let folder: Folder

    init() throws { folder = try Folder() }

    @Test(arguments: [
        ("no/x.svg", "its folder does not exist"), (".", "it is a folder"), ("/dev/full", "no space left"),
    ])
    func anUnwritablePathIsNamed(path: String, reason: String) throws {
        let result = try glyphcast(["render", "a", "-o", path])
        #expect(result.status == 1)
        #expect(result.error.contains("cannot write '\(path)': \(reason)"))
    }

    @Test func aWriteThatFailsHalfwayLeavesTheOldFile() throws {
        try folder.write("x.svg", "old")
        let result = try folder.shell(#"ulimit -f 1; exec "$0" render Boing -o x.svg"#)
        #expect(result.status == 1)
        #expect(result.error.contains("file too large"))
        #expect(try folder.text("x.svg") == "old")
        #expect(try folder.files() == ["x.svg"])
    }

    @Test func aLinkIsWrittenThroughAndKept() throws {
        try folder.write("real/x.svg", "old")
        try FileManager.default.createSymbolicLink(
            atPath: folder["link.svg"], withDestinationPath: "real/x.svg")
        try glyphcast(["render", "a", "-o", "link.svg"], in: folder)
        #expect(try folder.text("real/x.svg") == Heading("a").svg())
        #expect(try FileManager.default.destinationOfSymbolicLink(atPath: folder["link.svg"]) == "real/x.svg")
    }

    @Test func withNoInstalledFontsLatinWorksAndAnEmojiIsNamed() throws {
        let environment = ["FONTCONFIG_FILE": try folder.fontConfiguration(with: [])]
        #expect(try glyphcast(["render", "Ship it"], environment: environment).status == 0)
        let result = try glyphcast(["render", "Ship it 🚢"], environment: environment)
        #expect(
            result.status == 1 && result.error.contains("U+1F6A2")
                && result.error.contains("fonts-noto-color-emoji"))
    }

    static let writers = [
        "render a -o out/x.svg", "render a -o out/new.svg", "render a --kit readme -o out/x.svg",
        "email a -e none -o out",
        "build -o out", "build -o out/deeper", "init out", "preview a -e none -o out/x.svg",
    ]

    @Test(arguments: writers) func aReadOnlyFolderIsNamedAndLeftAsItWas(arguments: String) throws {
        let old = try Heading("Old").svg()
        try folder.write("out/x.svg", old)
        try folder.write("glyphcast.yaml", "version: 1\nheadings: {x: A}")
        // Root writes anywhere, unless it gives up that right.
        let mortal = geteuid() == 0 ? "setpriv --bounding-set=-dac_override" : ""
        let result = try folder.shell(
            #"chmod a-w out; \#(mortal) "$0" \#(arguments); status=$?; chmod u+w out; exit $status"#)
        #expect(
            result.status == 1 && result.error.contains(/'out\/.*': permission denied/), "\(result.error)")
        #expect(try folder.text("out/x.svg") == old)
        #expect(try folder.files(in: "out") == ["x.svg"])
    }

    /// Python starts the program with its output on a pipe that `prepare` may change.
    func onAPipe(_ arguments: String, prepare: String, then finish: String, ignoresSignal: Bool = false)
        throws -> Subprocess.Result
    {
        let script = """
            import os, select, subprocess, sys, time
            reader, writer = os.pipe()
            \(prepare)
            child = subprocess.Popen(sys.argv[1:], stdout=writer, restore_signals=\(ignoresSignal ? "False" : "True"))
            \(finish)
            print(child.wait(), end="")
            """
        return try run(
            ["python3", "-c", script, Project.executable] + arguments.split(separator: " ").map(String.init),
            in: folder)
    }

    @Test func aClosedPipeEndsItQuietlyOrElseWithAMessage() throws {
        let quiet = try onAPipe("render a", prepare: "os.close(reader)", then: "")
        #expect(quiet.output == "-\(SIGPIPE)")
        #expect(quiet.error.isEmpty)
        let told = try onAPipe("render a", prepare: "os.close(reader)", then: "", ignoresSignal: true)
        #expect(
            told.output == "1"
                && told.error == "glyphcast: error: cannot write standard output: broken pipe\n")
    }

    @Test func aClosedPipeLeavesNoStarterHalfWritten() throws {
        _ = try onAPipe("init --for hugo", prepare: "os.close(reader)", then: "")
        #expect(
            try folder.files() == [
                "glyphcast.schema.json", "glyphcast.yaml", "layouts/partials/glyphcast/heading.html",
                "layouts/partials/glyphcast/manifest.html", "layouts/partials/glyphcast/og-image.html",
                "layouts/partials/glyphcast/page.html", "layouts/partials/glyphcast/place.html",
                "layouts/partials/glyphcast/twitter-card.html",
                "layouts/shortcodes/heading.html",
                "static/glyphcast.css",
            ])
    }

    @Test func aFullPipeThatDoesNotBlockIsWaitedFor() throws {
        let result = try onAPipe(
            "reference",
            prepare:
                "import fcntl; fcntl.fcntl(writer, fcntl.F_SETPIPE_SZ, 4096); os.set_blocking(writer, False)",
            then:
                "os.close(writer); select.select([reader], [], []); time.sleep(0.2); sys.stdout.buffer.write(os.fdopen(reader, 'rb').read())"
        )
        #expect(try result.output == Project.text(of: "docs/reference.md") + "0")
    }

    @Test func standardOutputByItsPathIsAppendedTo() throws {
        _ = try folder.shell(
            #"echo first >log; "$0" render a -o /dev/stdout >>log; "$0" render a -o /dev/stdout | cat >>log"#)
        let svg = try Heading("a").svg()
        #expect(try folder.text("log") == "first\n" + svg + svg)
    }

    @Test func withNoHomeOrLocaleAnInstalledFontAndAnAccentedNameWork() throws {
        let result = try folder.shell(
            #"unset HOME LANG LC_ALL XDG_CACHE_HOME XDG_CONFIG_HOME; "$0" render 日 -o 'été 1.svg'"#)
        #expect(result.error.isEmpty)
        #expect(try folder.text("été 1.svg") == Heading("日").svg())
    }

    @Test func aHangupThatIsIgnoredDoesNotStopABuild() throws {
        try folder.write(
            "glyphcast.yaml",
            "version: 1\nheadings:\n" + (0..<200).map { "  h\($0): Heading \($0)\n" }.joined())
        let process = try Subprocess(["nohup", Project.executable, "build"], in: folder.path)
        try eventually("the folder") {
            FileManager.default.fileExists(atPath: folder["headings"]) ? true : nil
        }
        #expect(try process.stop(with: SIGHUP).status == 0)
        #expect(try folder.files(in: "headings").count == 201)
    }

    @Test(
        arguments: [
            Array(#"<!DOCTYPE svg [<!ENTITY lt "x">]><svg/>"#.utf8),
            [0x4C, 0x6F, 0xA7, 0x94, 0xFF, 0xFE, 0x80, 0x61],
            Array("<?xml version='1.0' encoding='shift_jis'?><svg id='".utf8) + [0x81, 0x20, 0xFF],
        ] as [[UInt8]])
    func libxml2NeverSpeaksForItself(file: [UInt8]) throws {
        let result = try glyphcast(["validate", "-", "--format", "json"], input: file)
        #expect(result.status == 1)
        #expect(result.error.isEmpty)
    }

    @Test func anArgumentThatIsNotUTF8IsRefused() throws {
        let result = try folder.shell(#""$0" render $'caf\xE9'"#)
        #expect(result.status == 2)
        #expect(result.error.contains("argument 2 is not valid UTF-8"))
    }

    @Test func aFileWhoseNameIsNotUTF8IsNamedAsSuch() throws {
        let result = try folder.shell(#"touch $'caf\xE9.svg'; "$0" validate .; rm ./*.svg"#)
        #expect(result.output.contains("its name is not UTF-8"))
    }

    @Test func aReplacedFileKeepsItsModeAndOwner() throws {
        let result = try folder.shell(
            #"touch x.svg; chmod 640 x.svg; chown 1:1 x.svg; stat -c '%a %u %g' x.svg; "$0" render a -o x.svg; stat -c '%a %u %g' x.svg"#
        )
        let lines = result.output.split(separator: "\n")
        #expect(lines.count == 2)
        #expect(lines[0] == lines[1])
        #expect(try folder.text("x.svg") == Heading("a").svg())
    }
}
