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

    @Test func aVideoEndsAboutTwoSecondsAfterItsMotion() throws {
        let folder = try Folder()
        try folder.write(
            "t.yaml", "version: 1\neffect: none\nrows: [{text: A}, {text: B, enter: fade, delay: 5}]")
        try folder.shell("glyphcast render --template t.yaml --fps 10 -o a.mp4")
        #expect((7...8.5).contains(try Animation(video: folder.bytes("a.mp4"), decoder: "h264").duration))
    }

    @Test func ffmpegEndsWithUs() throws {
        let folder = try Folder()
        try run(["chmod", "+x", folder.write("ffmpeg", "#!/bin/sh\necho $$ >pid\nexec /bin/sleep 100\n")])
        let script =
            #"PATH=$PWD "$0" render Hi -o a.mp4 & until [ -s pid ]; do sleep 0.05; done; kill $!; wait"#
        try folder.shell(script)
        let status = "/proc/\(try folder.text("pid").dropLast())/status"
        try eventually("ffmpeg's end", within: 20) {
            try run(["grep", "-q", "State:.S", status]).status == 0 ? nil : true
        }
    }
}
