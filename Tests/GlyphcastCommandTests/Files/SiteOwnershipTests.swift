import Foundation
import TestSupport
import Testing

/// A build removes only what its own site file made, and its manifest is true at every instant.
struct SiteOwnershipTests {
    struct Manifest: Decodable {
        let kind: String
        let checksums: [String: String]
    }

    let folder: Folder

    init() throws { folder = try Folder() }

    @discardableResult
    func build(_ name: String = "glyphcast.yaml", _ body: String, flags: String = "") throws
        -> Subprocess.Result
    {
        try folder.write(name, "version: 1\noutput: out\n" + body)
        return try folder.shell("glyphcast build \(name) \(flags)")
    }

    @Test func aSecondSiteFileIsRefusedAndEvenByForceRemovesNothing() throws {
        try build("en.yaml", "headings: {en: Hello}")
        let refused = try build("fr.yaml", "headings: {fr: Bonjour}")
        #expect(refused.status == 1)
        #expect(refused.error.contains("'out/headings.json' belongs to the site file 'en.yaml'"))
        #expect(try folder.files(in: "out") == ["en.svg", "headings.json"])
        #expect(try folder.shell("glyphcast build fr.yaml --force && glyphcast build fr.yaml").status == 0)
        #expect(try folder.files(in: "out") == ["en.svg", "fr.svg", "headings.json"])
    }

    @Test func twoSiteFilesCannotShareADataFile() throws {
        try build("en.yaml", "data: d.json\nheadings: {en: Hello}")
        try folder.write("fr.yaml", "version: 1\ndata: d.json\nheadings: {fr: Bonjour}")
        #expect(
            try folder.shell("glyphcast build fr.yaml").error.contains(
                "'d.json' belongs to the site file 'en.yaml'"))
    }

    @Test func aSiteFileIsItselfUnderAnyPathAndInAMovedProject() throws {
        try folder.write("a/s.yaml", "version: 1\nheadings: {one: One, two: Two}")
        let result = try folder.shell(
            """
            set -e
            glyphcast build a/s.yaml
            mv a b; ln -s b link; ln -s s.yaml b/alias.yaml
            glyphcast build "$PWD/link/s.yaml" --check
            cd b; sed -i 's/, two: Two//' s.yaml
            glyphcast build alias.yaml
            """)
        #expect(result.status == 0, "\(result.error)")
        #expect(try folder.files(in: "b/headings") == ["headings.json", "one.svg"])
    }

    @Test func aRenamedSiteFileReplacesTheOldOutputAndRemovesNone() throws {
        try build("old.yaml", "headings: {a: {text: One, format: png}, b: Two}")
        try folder.remove("old.yaml")
        let before = try folder.bytes("out/a.png")
        #expect(
            try build("new.yaml", "headings: {a: {text: Three, format: png}}").error.contains("warning")
                == false)
        #expect(try folder.bytes("out/a.png") != before)
        #expect(folder.has("out/b.svg"))
    }

    @Test func aBuildIntoAnotherFolderLeavesTheDataFile() throws {
        try build("glyphcast.yaml", "data: _data/h.json\nheadings: {a: One}")
        let data = try folder.bytes("_data/h.json")
        #expect(
            try build("glyphcast.yaml", "data: _data/h.json\nheadings: {a: Two}", flags: "-o scratch").status
                == 0)
        #expect(try folder.bytes("_data/h.json") == data)
        try folder.shell("glyphcast build -o ./out/")
        #expect(try folder.text("_data/h.json").contains("Two"))
    }

    @Test func headingsWithNothingUnderItRemovesNothing() throws {
        try build("glyphcast.yaml", "headings: {a: One}")
        let result = try build("glyphcast.yaml", "headings:\n  # a: One\n")
        #expect(result.status == 1)
        #expect(result.error.contains("headings: {}"))
        #expect(folder.has("out/a.svg"))
        #expect(try build("glyphcast.yaml", "headings: {}").status == 0)
        #expect(try folder.files(in: "out") == ["headings.json"])
    }

    @Test(arguments: [
        ("out/a.svg", "<title>One", "<title>Mine"), ("d.json", #""One""#, #""Better""#),
        ("out/headings.json", #""version""#, #""mine": 1, "version""#),
    ])
    func anEditedOutputIsRefusedUnlessForced(name: String, old: String, new: String) throws {
        try build("glyphcast.yaml", "data: d.json\nheadings: {a: One, b: Two}")
        let edited = try folder.text(name).replacing(old, with: new)
        try #require(edited.contains(new))
        try folder.write(name, edited)
        let result = try build("glyphcast.yaml", "data: d.json\nheadings: {a: One, b: Three}")
        #expect(result.status == 1 && result.error.contains("'\(name)'") && result.error.contains("edited"))
        #expect(try folder.text(name) == edited)
        #expect(try folder.shell("glyphcast build --force && glyphcast build --check").status == 0)
    }

    @Test func aDataFileVouchesForNoFileBesideIt() throws {
        try folder.write("logo.svg", "mine")
        try build("glyphcast.yaml", "data: headings.json\nheadings: {logo: One}")
        #expect(try folder.shell("glyphcast build -o .").error.contains("'./logo.svg' would be replaced"))
    }

    @Test func whatAnotherCommandMadeIsRefused() throws {
        try build("glyphcast.yaml", "headings: {a: One}")
        try folder.shell("glyphcast render Mine -o out/b.svg")
        #expect(try build("glyphcast.yaml", "headings: {b: Two}").error.contains("error: 'out/b.svg'"))
        #expect(try folder.text("out/b.svg").contains("Mine"))
    }

    @Test func aLinkInAnOutputsPlaceIsNeitherWrittenThroughNorRemoved() throws {
        try build("glyphcast.yaml", "headings: {a: One, b: Two}")
        try folder.write("mine.svg", "mine")
        try folder.shell("ln -sf ../mine.svg out/a.svg; mv out/b.svg b.svg; ln -s ../b.svg out/b.svg")
        #expect(try folder.shell("glyphcast build").error.contains("'out/a.svg' would be replaced"))
        #expect(try build("glyphcast.yaml", "headings: {}").status == 0)
        #expect(try folder.text("out/a.svg") == "mine")
        #expect(folder.has("out/b.svg"))
    }

    @Test func twoOutputsThatAreOneFileAreRefused() throws {
        try build("glyphcast.yaml", "headings: {a: One}")
        try folder.link("out/b.svg", to: "a.svg")
        #expect(try build("glyphcast.yaml", "headings: {a: One, b: Two}").error.contains("are one file"))
        #expect(try build("glyphcast.yaml", "data: ./out/headings.json\nheadings: {a: One}").status == 1)
    }

    @Test func withNoManifestOnlyWhatHasOurMarkIsReplaced() throws {
        let site = "headings: {a: %, b: {text: %, kit: csp}, c: {text: %, format: png}}"
        try build("glyphcast.yaml", site.replacing("%", with: "One"))
        try folder.remove("out/headings.json")
        #expect(try build("glyphcast.yaml", site.replacing("%", with: "Two")).status == 0)
        try folder.shell("rm out/headings.json; rsvg-convert out/a.svg >out/c.png")
        #expect(
            try build("glyphcast.yaml", site.replacing("%", with: "One")).error.contains(
                "error: 'out/c.png' would"))
    }

    @Test(arguments: ["--indent 4", "--tab --no-ensure-ascii", "--compact --sort-keys"])
    func manifestsAreReadHoweverAFormatterLaidThemOut(style: String) throws {
        try build("glyphcast.yaml", "data: d.json\nheadings: {a: Ünï, b: {text: Two, format: png}}")
        try folder.shell(
            "for f in d.json out/headings.json; do python3 -m json.tool \(style) $f $f.new; mv $f.new $f; done"
        )
        let formatted = try folder.snapshot()
        #expect(try folder.shell("glyphcast build --check && glyphcast build").status == 0)
        #expect(try folder.snapshot() == formatted)
        #expect(try build("glyphcast.yaml", "data: d.json\nheadings: {a: New}").status == 0)
        #expect(try folder.files(in: "out") == ["a.svg", "headings.json"])
    }

    @Test func aManifestWithAMergeConflictIsNamedAsDamaged() throws {
        try build("glyphcast.yaml", "headings: {a: One}")
        try folder.write("out/headings.json", "<<<<<<< HEAD\n" + folder.text("out/headings.json"))
        #expect(try folder.shell("glyphcast build").error.contains("looks like a manifest, but is damaged"))
        #expect(try folder.shell("glyphcast build -f && glyphcast build --check").status == 0)
    }

    @Test func aUsersFileThatIsNamedLikeADraftStays() throws {
        try folder.write("out/.glyphcast-draft-notes", "mine")
        try build("glyphcast.yaml", "headings: {a: One}")
        #expect(folder.has("out/.glyphcast-draft-notes"))
    }

    /// A library that kills its process at the call of `rename` or `unlink` that `KILL_AT` counts to.
    static let killer = """
        #define _GNU_SOURCE
        #include <dlfcn.h>
        #include <signal.h>
        #include <stdlib.h>
        static int calls;
        static void count(void) { if (++calls == atoi(getenv("KILL_AT"))) raise(SIGKILL); }
        int rename(const char *a, const char *b) {
            count();
            return ((int (*)(const char *, const char *))dlsym(RTLD_NEXT, "rename"))(a, b);
        }
        int unlink(const char *a) { count(); return ((int (*)(const char *))dlsym(RTLD_NEXT, "unlink"))(a); }
        """

    @Test func aKillAtAnyStepLeavesTrueManifestsAndTheNextBuildTidiesUp() throws {
        func site(_ text: String) -> String {
            """
            data: d.json
            defaults: {effect: none, size: 9, text: \(text)}
            headings: {a: {fingerprint: true}, b: {format: png}, \(text): {format: png}}
            """
        }
        try folder.write("killer.c", Self.killer)
        try #require(folder.shell("cc -shared -fPIC killer.c -o killer.so").status == 0)
        try build("glyphcast.yaml", site("third"))
        let tidyOutput = try folder.files(in: "out")

        var killCount = 0
        while true {
            try folder.shell("rm -rf out d.json")
            try build("glyphcast.yaml", site("first"))
            try folder.write("glyphcast.yaml", "version: 1\noutput: out\n" + site("second"))
            let environment = [
                "LD_PRELOAD": folder["killer.so"], "KILL_AT": String(killCount + 1),
                "ASAN_OPTIONS": "verify_asan_link_order=0:detect_leaks=0",
            ]
            guard try glyphcast(["build"], in: folder, environment: environment).status == -SIGKILL else {
                break
            }
            killCount += 1
            for name in ["out/headings.json", "d.json"] {
                let listed = try JSONDecoder().decode(Manifest.self, from: Data(folder.bytes(name))).checksums
                    .keys
                #expect(listed.filter { !folder.has("out/" + $0) } == [], "killed at step \(killCount)")
            }
            let next = try build("glyphcast.yaml", site("third"))
            #expect(!next.error.contains("warning"), "killed at step \(killCount)")
            #expect(try folder.files(in: "out") == tidyOutput, "killed at step \(killCount): \(next.error)")
        }
        // Three files and two manifests are put in place, and two files are removed.
        #expect(killCount >= 7)
    }
}
