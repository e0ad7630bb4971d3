import GlyphSettings
import Glyphcast
import TestSupport
import Testing

struct ScrambleTests {
    static let countdown = "stagger: 0\ntracks: {scramble: [4, {to: 0, in: 4}]}"

    func texts(of scene: Scene) -> [String] {
        [0.5, 1.5, 2.5, 3.5, 4.5].map { scene.text(at: .playing($0)) }
    }

    @Test func eachWholeNumberIsAnotherCharacterOfTheAlphabet() throws {
        let shown = texts(
            of: try RenderRequest(["a"], file: "alphabet: wxyz\n" + Self.countdown, ["design": "monospaced"])
                .scene)
        #expect(shown.prefix(4).sorted() == ["w", "x", "y", "z"])
        #expect(shown[4] == "a")
    }

    @Test func withNoAlphabetACharacterGetsOthersOfItsKind() throws {
        let shown = texts(of: try RenderRequest(["Aé7, жюя"], file: Self.countdown).scene)
        for text in shown.prefix(4) {
            #expect(text.wholeMatch(of: /[B-Z][a-z][0-68-9],[жюя]{3}/) != nil, "\(text)")
        }
        #expect(shown[4] == "Aé7,жюя")
    }

    @Test(arguments: ["Привет", "Việt"]) func everyLetterIsScrambled(word: String) throws {
        for text in texts(of: try RenderRequest([word], file: Self.countdown).scene).prefix(4) {
            #expect(text.count == word.count)
            #expect(zip(text, word).allSatisfy { $0 != $1 && $0.isUppercase == $1.isUppercase }, "\(text)")
        }
    }

    @Test func theSeedChoosesTheCharacters() throws {
        func shown(seed: String) throws -> [String] {
            texts(of: try RenderRequest(["Scrambled"], file: Self.countdown, ["seed": seed]).scene)
        }
        #expect(try shown(seed: "2") == shown(seed: "2"))
        #expect(try shown(seed: "2") != shown(seed: "3"))
    }

    @Test func aWideCharacterIsSqueezedIntoANarrowPlace() throws {
        let scene = try RenderRequest(["ill"], file: Self.countdown, ["alphabet": "WM"]).scene
        let boxes = scene.visible(at: .playing(0.5)).map { $0.glyph.bounds.applying($0.transform) }
        #expect(boxes.count == 3)
        #expect(zip(boxes, boxes.dropFirst()).allSatisfy { $0.maxX < $1.minX + 2.5 })
    }

    @Test(arguments: [
        ("  ", "has 0 characters"), ("a\u{7}", "control character"), ("\u{10FFFD}", "no font has"),
    ])
    func aFaultyAlphabetIsRefused(alphabet: String, message: String) {
        #expect(complaint { try Heading("a", effect: .scramble(alphabet: alphabet)).svg() }.contains(message))
    }

    @Test func aSplitFlapFoldsTheOldUpperHalfBeforeItUnfoldsTheNewLowerOne() throws {
        let options = ["effect": "split-flap", "flaps": "1", "hold": "1", "size": "100", "color": "black"]
        let scene = try RenderRequest(["H", "I"], options).scene
        func heights(of letter: String, at time: Double) -> [Double] {
            scene.visible(at: .playing(time)).filter { $0.character == letter }.map(\.transform.d)
        }
        #expect(heights(of: "H", at: 0.9) == [1])
        let folding = heights(of: "H", at: 1.12)
        #expect(folding.count == 2)
        #expect(folding[0] < 0.6 && folding[0] > 0)
        #expect(folding[1] == 1)
        let unfolding = heights(of: "I", at: 1.23)
        #expect(unfolding[0] == 1)
        #expect(abs(unfolding[1] - 0.5) < 0.05)
        #expect(scene.text(at: .playing(1.4)) == "I")
    }
}
