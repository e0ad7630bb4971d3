import Foundation
import TestSupport
import Testing

struct CompletionTests {
    let folder: Folder

    init() throws {
        folder = try Folder()
        for shell in ["bash", "zsh", "fish"] {
            try folder.write(shell, glyphcast(["completions", shell]).bytes)
        }
    }

    @Test(arguments: [
        ("ren", "render"), ("render --wavel", "--wavelength"), ("render -e typ", "typewriter"),
        ("validate --for gi", "github"),
    ])
    func bashAndFishComplete(line: String, word: String) throws {
        let script = """
            source ./bash; COMP_WORDS=(glyphcast \(line)); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _glyphcast glyphcast "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[*]}"
            """
        #expect(try run(["bash", "-c", script], in: folder).output == word + "\n")
        let fish = try run(
            ["fish", "--no-config", "-c", "source ./fish; complete -C 'glyphcast \(line)'"], in: folder,
            environment: ["HOME": folder.path])
        #expect(fish.output.prefix { !$0.isWhitespace } == word && fish.error.isEmpty)
    }

    @Test func zshParsesItsScriptAndGroffThePage() throws {
        #expect(try run(["zsh", "-n", "zsh"], in: folder).status == 0)
        let page = try run(["groff", "-man", "-Tutf8", "-P-cbou", "-wall"], input: glyphcast(["man"]).bytes)
        #expect(page.error.isEmpty && page.output.contains("--dark-background PAINT"))
    }
}
