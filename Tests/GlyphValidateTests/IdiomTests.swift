import Glyphcast
import TestSupport
import Testing

struct IdiomTests {
    private func rules(in body: String) -> [String] {
        Validator().validate(#"<svg xmlns="http://www.w3.org/2000/svg">\#(body)</svg>"#).map {
            "\($0.severity) \($0.rule)"
        }
    }

    @Test(arguments: Idiom.all) func onlyWhatIsDeadInChromiumIsAnError(idiom: Idiom) {
        let errors = Validator().validate(idiom.svg).filter { $0.severity == .error }
        #expect(
            idiom.plays ? errors.isEmpty : errors.contains { $0.rule == idiom.rule },
            "\(errors.map(\.message))")
    }

    @Test(arguments: ["g{--a:var(--a)}", "g{--a:var(--a,1px)}", "g{--a:calc(var(--b)*2);--b:var(--a)}"])
    func aVariableThatNeedsItselfIsFound(css: String) {
        #expect(Set(rules(in: "<style>\(css)</style><g/>")) == ["warning undefined-variable"])
    }

    @Test func aStillIconGetsNoWarning() {
        #expect(rules(in: "<path d='M0 0h9v9z'/>") == [])
        #expect(rules(in: "<text>Hi</text>") == ["warning no-accessible-name"])
    }

    @Test func aNamespaceThatIsNoURIIsAWarning() {
        #expect(rules(in: "<g xmlns:x='http://example.org/é'/>") == ["warning loads-in-some-browsers"])
    }

    @Test func aCommentSwitchesOffTheRulesThatItNames() {
        let faults = "<text onclick='a()'>Hi</text>"
        #expect(
            rules(in: faults + "<!-- glyphcast-ignore script (it is pasted inline) -->") == [
                "warning no-accessible-name"
            ])
        #expect(rules(in: "<style>/* glyphcast-ignore: script, no-accessible-name */</style>" + faults) == [])
        #expect(rules(in: "<desc>glyphcast-ignore script --></desc>" + faults).count == 2)
        #expect(rules(in: "<!-- glyphcast-ignore scrpt -->") == ["warning unknown-rule"])
    }
}
