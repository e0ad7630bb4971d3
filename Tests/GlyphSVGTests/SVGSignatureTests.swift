import GlyphCSS
import GlyphMarkup
import Glyphcast
import TestSupport
import Testing

struct SVGSignatureTests {
    func readSignature(of markup: String) -> SVGSignature? { SVGSignature(of: Array(markup.utf8)) }

    @Test(arguments: AnimationSyntax.allCases) func aFileAsItWasWrittenIsIntact(syntax: AnimationSyntax)
        throws
    {
        let root = try svg(of: Sample.everything, in: syntax)
        let signature = try #require(readSignature(of: try root.xml()))
        #expect(signature.scope == root["class"])
        #expect(signature.isIntact())
        #expect(!signature.lacksStyleSheet)
    }

    @Test(arguments: [
        (">Sample<", ">Simple<"), ("stop-color=\"#f00\"", "stop-color=\"#0f0\""), (" 1s", " 2s"),
    ])
    func anEditedFileIsKnownButNotIntact(old: String, new: String) throws {
        let edited = try svg(of: Sample.everything).xml().replacing(old, with: new)
        let signature = try #require(readSignature(of: edited))
        #expect(!signature.isIntact())
    }

    @Test(arguments: [
        "", "not markup", "<html/>", #"<svg role="img" class="g1abcde"><g aria-hidden="true">"#,
        #"<svg role="img" class="graphic"><g aria-hidden="true"/></svg>"#,
        #"<svg role="img" class="g1abcde"><g/></svg>"#,
        #"<svg class="g1abcde"><g aria-hidden="true"/></svg>"#,
    ])
    func otherFilesHaveNoSignature(markup: String) {
        #expect(readSignature(of: markup) == nil)
    }

    @Test func aSeparateStyleSheetIsPartOfWhatIsSigned() throws {
        let sidecars = Sidecars(stem: "hero", imageBase: "")
        let options = SVGOptions(animation: .css, glyphs: .text, embedding: Embedding(sidecars: sidecars))
        let document = try document(of: Sample.everything, options: options)
        let rules = String(decoding: document.sidecars[0].bytes, as: UTF8.self).trimmed
        let signature = try #require(readSignature(of: try document.root.xml()))
        #expect(signature.lacksStyleSheet)
        #expect(signature.isIntact(styleSheet: rules))
        #expect(!signature.isIntact(styleSheet: rules + "h1{color:red}"))
        #expect(SVGSignature.isWhollyOurs(styleSheet: rules))
        #expect(!SVGSignature.isWhollyOurs(styleSheet: rules + "h1{color:red}"))
    }
}
