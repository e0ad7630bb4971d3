import GlyphCSS
import GlyphMarkup
import Glyphcast
import TestSupport
import Testing

struct SVGDocumentTests {
    @Test(arguments: AnimationSyntax.allCases) func everyNameStartsWithTheRootsClass(syntax: AnimationSyntax)
        throws
    {
        let root = try svg(of: Sample.everything, in: syntax)
        let scope = try #require(root["class"])
        let ids = root.subtree.compactMap { $0["id"] }
        let classes = root.subtree.flatMap { $0["class"]?.split(separator: " ") ?? [] }
        let ruleNames = root.styleSheet.matches(of: /(?:[{},]\.|@keyframes |font-family:)([a-z]\w*)/).map(\.1)
        for names in [ids.map { $0[...] }, classes, ruleNames] {
            #expect(!names.isEmpty)
            #expect(names.filter { !$0.hasPrefix(scope) } == [])
        }
        #expect(Set(ids).count == ids.count)
    }

    @Test func theScopeDependsOnlyOnWhatIsWritten() throws {
        #expect(try svg(of: Sample.wiped)["class"] == svg(of: Sample.wiped)["class"])
        #expect(try svg(of: Sample.wiped)["class"] != svg(of: Sample.swapped)["class"])
    }

    @Test(arguments: AnimationSyntax.allCases, [false, true])
    func theOutputValidates(syntax: AnimationSyntax, isInline: Bool) throws {
        let validator = Validator(for: isInline ? .inline : .img)
        for glyphs in GlyphForm.allCases {
            let options = SVGOptions(
                animation: syntax, glyphs: glyphs, embedding: isInline ? Embedding() : nil)
            let markup = try document(of: Sample.everything, options: options).root.xml()
            #expect(validator.validate(markup).map(\.message) == [])
        }
    }

    @Test func sidecarsTakeTheStylesTheFontAndThePictures() throws {
        let sidecars = Sidecars(stem: "hero", imageBase: "/img/")
        let options = SVGOptions(animation: .css, glyphs: .text, embedding: Embedding(sidecars: sidecars))
        let document = try document(of: Sample.everything, options: options)
        #expect(document.sidecars.map(\.name) == ["hero.css", "hero.woff2", "hero.2.png"])
        #expect(document.root.all("image").map { $0["href"] } == ["/img/hero.2.png"])
        #expect(document.root.all("style").isEmpty)
        #expect(document.root.subtree.allSatisfy { $0["style"] == nil })
    }
}
