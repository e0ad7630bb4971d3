import GlyphMarkup
import Glyphcast
import TestSupport
import Testing

struct SVGSignatureTests {
    func isIntact(_ markup: String) -> Bool? { SVGSignature.isIntact(Array(markup.utf8)) }

    @Test(arguments: AnimationSyntax.allCases) func aFileAsItWasWrittenIsIntact(syntax: AnimationSyntax)
        throws
    {
        #expect(isIntact(try svg(of: Sample.everything, in: syntax).xml()) == true)
    }

    @Test(arguments: [
        (">Sample<", ">Simple<"), ("stop-color=\"#f00\"", "stop-color=\"#0f0\""), (" 1s", " 2s"),
        ("</svg>", "<!-- mine --></svg>"), ("</title>", "</title>\n"),
    ])
    func anEditedFileIsKnownButNotIntact(old: String, new: String) throws {
        #expect(isIntact(try svg(of: Sample.everything).xml().replacing(old, with: new)) == false)
    }

    @Test(arguments: [
        "", "not markup", "<html/>", #"<svg role="img" class="g1abcde"><g aria-hidden="true">"#,
        #"<svg role="img" class="logo"><g aria-hidden="true"/></svg>"#,
    ])
    func otherFilesHaveNoSignature(markup: String) {
        #expect(isIntact(markup) == nil)
    }

    @Test(arguments: [
        #"<svg role="img" class="graphic"><g aria-hidden="true"/></svg>"#,
        #"<svg xmlns="http://www.w3.org/2000/svg" class="g1abcde"><g aria-hidden="true"/></svg>"#,
    ])
    func aClassThatOnlyLooksLikeOursVouchesForNothing(markup: String) {
        #expect(isIntact(markup) != true)
    }
}
