import GlyphSettings
import Glyphcast
import TestSupport
import Testing

struct RowTests {
    func recipe(
        _ texts: [String] = [], _ options: [String: String],
        rows: String = "{text: a, effect: wave, speed: 2}, {text: b, effect: pop}"
    ) throws -> RenderRequest {
        let folder = try Folder()
        let path = try folder.write("t.yaml", "version: 1\nblur: 1\nrows: [\(rows)]")
        return try RenderRequest(texts, options.merging(["template": path]) { $1 })
    }

    @Test(arguments: [
        ("stagger", "0.1", ""), ("effect", "bounce", ""),
        ("hold", "2", "--hold is an option of transition, not of wave or pop"),
        ("sped", "2", "unknown option '--sped'; did you mean '--speed'?"),
        ("set", "size=3", "wave or pop has no parameter 'size' to set"),
    ])
    func aFlagMustBeForOneOfTheRowsAndIsRefusedOnce(name: String, value: String, message: String) {
        let errors = complaint { try recipe([], [name: value]) }.split(separator: "\n")
        #expect(errors.map { $0.prefix(message.count) } == (message.isEmpty ? [] : [message[...]]))
    }

    @Test func withNoRowsAFlagMustBeForTheHeading() {
        #expect(complaint { try recipe(["a"], ["hold": "2"], rows: "") }.contains("not of bounce"))
    }

    @Test(arguments: ["label: x", "format: gif", "corner-radius: 4", "kit: readme"])
    func aRowCannotSetWhatIsTheBanners(key: String) {
        #expect(
            complaint { try recipe([], [:], rows: "{text: a, \(key)}") }.contains(
                "belongs to the whole heading"))
    }

    @Test func eachRowTakesAsManyTextsAsItsEffectNeeds() throws {
        let texts = ["1", "2", "3", "4", "5"]
        #expect(
            try recipe(texts, ["effect": "transition"]).heading.rows.map(\.texts) == [
                ["1", "2", "3"], ["4", "5"],
            ])
        #expect(try recipe(["1"], [:]).heading.rows.map(\.texts) == [["1"]])
    }
}
