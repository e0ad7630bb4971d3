import TestSupport
import Testing

@testable import GlyphcastCommand

struct ProgressTests {
    @Test func theTimeLeftFollowsThePaceSoFar() {
        var meter = ProgressMeter("Drawing")
        #expect(meter.text(at: 2.5) == "Drawing, 2 s so far")
        meter.record(0.25, at: 30)
        #expect(meter.text(at: 30) == "Drawing [#####---------------] 25%, 1 min 30 s left")
        #expect(meter.text(at: 100).hasSuffix(" 20 s left"))
        meter.record(1, at: 110)
        #expect(meter.text(at: 115) == "Drawing, 1 min 55 s so far")
    }

    @Test func workThatStartsOverIsTimedFromThere() {
        var meter = ProgressMeter("Drawing")
        meter.record(1, at: 50)
        meter.record(0.5, at: 54)
        #expect(meter.text(at: 54).hasSuffix("50%, 4 s left"))
    }

    /// A stand-in for ffmpeg makes the job slow on any machine.
    @Test func aSlowJobShowsABarOnATerminalAndNowhereElse() throws {
        let folder = try Folder()
        try folder.write("bin/ffmpeg", "#!/bin/sh\nsleep 2\ncat >/dev/null\necho video >/dev/fd/3\n")
        let render = "\"\(Project.executable)\" render Hello -o hi.mp4 --force"
        let setUp = #"chmod +x bin/ffmpeg; export PATH="$PWD/bin:$PATH"; "#
        let onTerminal = try folder.shell(setUp + "script --quiet --return --command '\(render)' /dev/null")
        #expect(
            onTerminal.status == 0 && onTerminal.output.contains(/Drawing \[[#-]{20}\] \d\d?%, \d+ s left/))
        #expect(onTerminal.output.hasSuffix("\r\u{1B}[K"))
        #expect(try folder.shell(setUp + render).error == "")
    }
}
