import Foundation
import Glyphcast
import TestSupport
import Testing

struct FixTests {
    private func fixed(_ svg: String, with validator: Validator = Validator()) -> String {
        String(decoding: validator.fix(bytes: Array(svg.utf8)).bytes, as: UTF8.self)
    }

    private func file(_ body: String) -> String {
        #"<svg xmlns="http://www.w3.org/2000/svg" aria-hidden="true">\#(body)</svg>"#
    }

    @Test(arguments: FaultySample.fixable) func aFixChangesOnlyWhatIsWrong(sample: FaultySample) {
        #expect(Validator().validate(sample.broken).contains { $0.rule == sample.rule && $0.isFixable })
        #expect(fixed(sample.broken) == sample.mended)
        #expect(Validator().validate(sample.mended).filter { $0.severity == .error || $0.isFixable } == [])
    }

    @Test(arguments: [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian, .isoLatin1, .shiftJIS])
    func aFileKeepsItsEncodingAndItsLineEnds(encoding: String.Encoding) throws {
        let starts: [String.Encoding: String] = [
            .isoLatin1: "<?xml version='1.0' encoding='ISO-8859-1'?>",
            .shiftJIS: "<?xml version='1.0' encoding='Shift_JIS'?>",
        ]
        func saved(_ word: String) throws -> [UInt8] {
            let body =
                "\r\n<desc>\(encoding == .shiftJIS ? "波" : "é")</desc>\r<g><set attributeName='opacity' to='0' dur='1s' fill='\(word)'/></g>\n"
            return Array(try #require(((starts[encoding] ?? "\u{FEFF}") + file(body)).data(using: encoding)))
        }
        let repair = Validator().fix(bytes: try saved("forwards"))
        #expect(try repair.bytes == saved("freeze"))
        #expect(repair.findings.map(\.rule) == (starts[encoding] == nil ? [] : ["loads-in-some-browsers"]))
    }

    @Test(arguments: [
        #"<g><animate attributeName="opacity" values="0;1;0" keySplines="0 1 0 1" dur="1s"/></g>"#,
        #"<g><animate attributeName="opacity" values="0;1" keySplines="0 1 0 1" calcMode="linear" dur="1s"/></g>"#,
        ##"<g id="Ab"/><g id="aB"/><use href="#ab"/>"##, "<desc>&nonsense;</desc>", "<mine:thing/>",
        #"<g><animate attributeName="opacty" values="0;1" dur="1s"/></g>"#,
        #"<!-- glyphcast-ignore unknown-element --><Rect/>"#,
        #"<g><animate attributeName="opacity" values="0;1;0" keytimes="0;1" dur="1s"/></g>"#,
        #"<g><animate attributeName="opacity" values="0;1;0" calcmode="spline" keySplines="0 1 0 1" dur="1s"/></g>"#,
        #"<g><animate attributeName="opacity" values="0;1" calcMode="Spline" dur="1s"/></g>"#,
        #"<style>.a{animation:k 1s}.A{animation:k 2s}@keyframes k{}</style><g class="a"/>"#,
    ])
    func whatHasNoOneAnswerIsLeftAlone(body: String) {
        #expect(fixed(file(body)) == file(body))
        #expect(!Validator().validate(file(body)).contains { $0.isFixable })
    }

    @Test(arguments: [
        "text{opacity:0;animation:k 1s infinite}@keyframes k{50%{opacity:1}}",
        "text{animation:k 1s infinite}@keyframes k{50%{opacity:0}}",
        "text{animation:k 1s forwards}@keyframes k{to{opacity:0}}",
        "text{animation:k 1s forwards}@keyframes k{to{transform:scale(0)}}",
        "text{animation:k 1s infinite}@keyframes k{to{transform:translate(-400px)}}",
        "text{animation:k 1s infinite}@keyframes k{50%{fill-opacity:0}}",
        "text{fill:#fff0;animation:k 1s infinite}@keyframes k{50%{fill:red}}",
        "text{font-size:0;animation:k 1s infinite}@keyframes k{50%{font-size:9px}}",
        "text{transform:scale(0);animation:k 1s infinite}@keyframes k{50%{transform:none}}",
        "text{stroke-dashoffset:99;animation:k 1s infinite}@keyframes k{to{stroke-dashoffset:0}}",
        "text{animation:k 3s infinite}text+text{animation-delay:-1s}@keyframes k{to{transform:translate(9px)}}",
        "text{fill:none;animation:k 1s infinite}@keyframes k{0%,to{fill:red}50%{fill:blue}}",
        "text{animation:k 1s infinite!important}@keyframes k{to{transform:scale(2)}}",
    ])
    func noGuardIsAddedWhereItWouldHideOrPileUpTheContent(css: String) {
        let svg = file("<style>\(css)</style><text>One</text><text>Two</text>")
        #expect(Validator().validate(svg).contains { $0.rule == "reduced-motion" })
        #expect(fixed(svg) == svg)
    }

    @Test(arguments: 0..<40) func fixingTwiceChangesNothingMore(seed: Int) {
        var random = SeededRandom(seed: seed)
        let samples = FaultySample.fixable + FaultySample.errors
        let bodies = (0..<4).map { _ in
            random.pick(samples).broken.replacing(/^.*?<svg[^>]*>|<\/svg>$/.dotMatchesNewlines(), with: "")
        }
        let once = fixed("<svg>\(bodies.joined(separator: "\n"))</svg>")
        #expect(fixed(once) == once)
        #expect(!Validator().validate(once).contains { $0.isFixable })
    }
}
