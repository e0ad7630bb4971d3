import Foundation
import TestSupport
import Testing

struct CompletionTests {
    let folder: Folder

    init() throws {
        folder = try Folder()
        try folder.write("own.yaml", "")
        for shell in ["bash", "zsh", "fish"] {
            try folder.write(shell, glyphcast(["completions", shell]).bytes)
        }
    }

    @Test(arguments: [
        ("ren", "render"), ("render --wavel", "--wavelength"), ("render -e typ", "typewriter"),
        ("validate --for gi", "github"), ("render -e ./ow", "./own.yaml"),
    ])
    func eachShellCompletes(line: String, word: String) throws {
        let script = """
            source ./bash; COMP_WORDS=(glyphcast \(line)); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _glyphcast glyphcast "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[*]}"
            """
        // With no word from the function, bash completes file names itself.
        #expect(
            try run(["bash", "-c", script], in: folder).output == (word.contains("/") ? "" : word) + "\n")
        let fish = try run(
            ["fish", "--no-config", "-c", "source ./fish; complete -C 'glyphcast \(line)'"], in: folder,
            environment: ["HOME": folder.path])
        #expect(fish.output.prefix { !$0.isWhitespace } == word)
        #expect(fish.error.isEmpty)
        // zsh completes only at a terminal. The line is typed at one, and echoed once Tab has finished it.
        try folder.write("_glyphcast", folder.bytes("zsh"))
        let typing = """
            zmodload zsh/zpty; zpty shell zsh -f
            zpty -w shell 'fpath=($PWD $fpath); autoload compinit; compinit -u -D; glyphcast() { print -- $@[-1] >typed; exit }'
            zpty -w shell $'glyphcast \(line)\\t'
            zpty -r shell
            """
        try run(["timeout", "60", "zsh", "-fc", typing], in: folder)
        #expect(try folder.text("typed") == word + "\n")
    }

    @Test func groffSetsTheManPageWithNoWarning() throws {
        let page = try run(["groff", "-man", "-Tutf8", "-P-cbou", "-wall"], input: glyphcast(["man"]).bytes)
        #expect(page.error.isEmpty)
        #expect(page.output.contains("--dark-background PAINT"))
    }
}
