import GlyphSettings
import Glyphcast
import TestSupport
import Testing

struct SettingTests {
    @Test func aMessageSpellsAFlagWithItsCallersPrefix() {
        let flag = Setting(flag: "sise", values: ["3"], prefix: "/")
        #expect(complaint { try RenderRequest([flag]) } == "unknown option '/sise'; did you mean '/size'?")
    }

    @Test func aParameterInsideSetKeepsThePrefix() {
        let flag = Setting(flag: "set", values: ["hold=2"], prefix: "--")
        #expect(complaint { try RenderRequest([flag]) }.hasPrefix("--hold is an option of transition"))
    }

    @Test func aSwiftProgramIsToldOfNoFlags() {
        let message = complaint { try Effect(named: "wave", parameters: ["sped": "2"]) }
        #expect(message == "unknown option 'sped'; did you mean 'speed'?")
    }

    @Test func aFlagWithNoValueIsRefused() {
        let flag = Setting(flag: "size", values: [], prefix: "--")
        #expect(complaint { try flag.text() } == "--size needs a value")
    }

    @Test(arguments: [(#"a\nb"#, "a\nb"), (#"a\\nb"#, #"a\nb"#), (#"a\tb"#, #"a\tb"#), (#"a\"#, #"a\"#)])
    func onlyLineBreaksAndBackslashesAreEscapes(typed: String, text: String) {
        #expect(typed.unescaped == text)
        #expect(text.escaped.unescaped == text)
    }
}
