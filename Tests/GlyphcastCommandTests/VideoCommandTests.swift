import TestSupport
import Testing

struct VideoCommandTests {
    @Test(
        arguments: ["mp4", "webm"],
        [
            (nil, "ffmpeg is needed"), ("echo 'Unknown encoder' >&2; exit 1", "Unknown encoder"),
            ("/bin/cat >/dev/null", "ffmpeg"), ("kill -9 $$", "ffmpeg"),
        ] as [(String?, String)])
    func whenFFmpegIsMissingOrFailsNoFileChanges(format: String, fault: (script: String?, cause: String))
        throws
    {
        let programs = try Folder()
        if let script = fault.script {
            try run(["chmod", "+x", programs.write("ffmpeg", "#!/bin/sh\n\(script)\n")])
        }
        let folder = try Folder()
        try folder.write("a.\(format)", "old")
        let result = try glyphcast(
            ["render", "Hi", "-o", "a.\(format)"], in: folder,
            environment: ["PATH": programs.path, "TMPDIR": folder.path])
        #expect(result.status == 1)
        #expect(result.error.contains(fault.cause))
        #expect(try folder.snapshot() == ["a.\(format)": Array("old".utf8)])
    }

    @Test(arguments: ["mp4", "webm"]) func theBytesDoNotDependOnTheCores(format: String) throws {
        let folder = try Folder()
        let render = [Project.executable, "render", "Hi", "--scale", "1", "--fps", "10", "-o"]
        try run(render + [folder.path + "/all.\(format)"])
        try run(["taskset", "--cpu-list", "0"] + render + [folder.path + "/one.\(format)"])
        #expect(try folder.bytes("one.\(format)") == folder.bytes("all.\(format)"))
    }

    @Test(arguments: ["-y.mp4", "concat:a|b.mp4", "a b'$(c).webm"]) func anyNameIsOnlyAName(name: String)
        throws
    {
        let folder = try Folder()
        try glyphcast(["render", "Hi", "--fps", "5", "--output=" + name], in: folder)
        #expect(try folder.files() == [name])
        #expect(try Animation.facts(ofVideo: folder.bytes(name))["codec_type"] == "video")
    }
}
