import Glyphcast
import TestSupport
import Testing

struct PageTests {
    private func findings(in html: String) -> [Finding] { Validator().validate(html, file: "page.HTML") }

    @Test(arguments: SamplePage.all) func aPageIsJudgedAsABrowserReadsIt(page: SamplePage) {
        let rules = findings(in: page.html).map(\.rule).filter { $0 != "reduced-motion" }
        #expect(rules == [page.rule].compactMap { $0 })
    }

    @Test func placesAndFixesAreThoseOfThePage() throws {
        let page =
            "<body>é<style>\r\n/* <![CDATA[ &amp; */ svg{animation:k 1s indefinite}@keyframes k{}</style>\n\n é <svg aria-hidden=true><set attributeName=x to=1 dur=1s fill=forwards>"
        #expect(findings(in: page).map { [$0.location.line, $0.location.column] } == [[2, 27], [4, 26]])
        let mended = page.replacing("indefinite", with: "infinite").replacing("forwards", with: "freeze")
        #expect(Validator().fix(bytes: Array(page.utf8), file: "a.htm").bytes == Array(mended.utf8))
    }

    @Test func aStyleThatReachesOutIsFoundAndACommentHoldsForItsOwnPicture() {
        let picture = "<svg><style>.a{fill:red}</style>§<g class=a /></svg>"
        #expect(findings(in: picture + picture) == [])
        #expect(findings(in: picture + "<p class=a>").map(\.rule) == ["style-leak"])
        let silenced = picture.replacing("§", with: "<!-- glyphcast-ignore style-leak -->")
        #expect(findings(in: "\(silenced)\n\(picture)<p class=a>").map(\.location.line) == [2])
    }

    @Test func aPageThatNestsTooDeeplyIsRefused() {
        #expect(findings(in: String(repeating: "<div>", count: 100_000)).map(\.rule) == ["over-limit"])
        #expect(findings(in: String(repeating: "<p><br><li><a name=x><div><span></div>", count: 2000)) == [])
        #expect(findings(in: String(repeating: "<div/>", count: 2000)).map(\.rule) == ["over-limit"])
        #expect(
            findings(in: (0..<2000).map { "<p><font size=\($0)>x" }.joined()).map(\.rule) == ["over-limit"])
    }

    @Test func aPartOrATemplateOfAPageHasNoErrorForWhatIsYetToCome() {
        #expect(findings(in: "<svg><use href=#icon /></svg>").map(\.severity) == [.warning])
        #expect(
            findings(
                in:
                    "<body><svg viewBox='0 0 {{ w }} 9'><style>g{animation:{{ a }} 1}</style><use href='#{{ id }}' /></svg>"
            ) == [])
    }

    @Test func manyCopiesOfOneHeadingAreAllChecked() throws {
        #expect(findings(in: "<body>" + String(repeating: try Heading("Hello").html(), count: 300)) == [])
    }

    @Test func aDoctypeMakesAWholePage() {
        let picture = "<svg aria-hidden=true><style>svg{animation:missing 1s}</style></svg>"
        #expect(!findings(in: picture).contains { $0.rule == "missing-keyframes" })
        #expect(findings(in: "<!doctype html>" + picture).contains { $0.rule == "missing-keyframes" })
    }
}
