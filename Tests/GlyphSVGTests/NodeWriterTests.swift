import Foundation
import GlyphMarkup
import Glyphcast
import TestSupport
import Testing

struct NodeWriterTests {
    @Test(arguments: AnimationSyntax.allCases) func aFixedMaskIsAClipPath(syntax: AnimationSyntax) throws {
        let root = try svg(of: Sample.clipped, in: syntax)
        let clipPath = try #require(root.all("clipPath").first)
        #expect(clipPath.children.map { $0["d"] } == ["m0 0h10v20h-10z"])
        #expect(root.subtree.compactMap { $0["clip-path"] } == ["url(#\(clipPath["id"] ?? ""))"])
        #expect(root.all("mask").isEmpty)
    }

    @Test(arguments: AnimationSyntax.allCases) func aMovingMaskIsAMask(syntax: AnimationSyntax) throws {
        let root = try svg(of: Sample.wiped, in: syntax)
        let masks = root.all("mask")
        #expect(root.all("clipPath").isEmpty)
        #expect(root.subtree.compactMap { $0["mask"] } == masks.map { "url(#\($0["id"] ?? ""))" })
        let moving = try #require(masks.last)
        switch syntax {
        case .smil: #expect(moving.all("animateTransform").count == 1)
        default: #expect(moving.subtree.count { $0["class"] != nil } == 1)
        }
    }

    @Test func aSoftMaskIsAMaskThoughItHoldsStill() throws {
        var veil = Node.box(Sample.square)
        veil.opacity = 0.5
        var node = Node.box(Sample.square)
        node.mask = Mask(veil)
        let mask = try #require(try svg(of: node).all("mask").first)
        #expect(mask.subtree.compactMap { $0["opacity"] } == [".5"])
    }

    @Test(arguments: AnimationSyntax.allCases)
    func aStillTransformIsAMatrixThatNoAnimationReplaces(syntax: AnimationSyntax) throws {
        var node = Node.box(Rect(width: 40, height: 30)).playing(Sample.slide)
        node.stillTransform = .rotation(degrees: 90)
        let groups = try svg(of: node, in: syntax).subtree.filter { $0["transform"] != nil }
        // A quarter turn puts the box 30 px to the left of its origin.
        #expect(Set(groups.map { $0["transform"] }) == ["matrix(0 1 -1 0 30 0)"])
        #expect(groups.allSatisfy { $0["class"] == nil })
        #expect(!groups.flatMap(\.children).contains { $0.name == "animateTransform" })
    }

    @Test func anImageIsEmbeddedOnceAndStretchedToItsFrame() throws {
        let bitmap = Bitmap.quarters(in: Rect(width: 30, height: 10))
        let root = try svg(of: Node(.group([Node(.image(bitmap)), Node(.image(bitmap), at: Point(50, 5))])))
        #expect(root.all("image").count == 1)
        let image = try #require(root.all("image").first)
        guard case .png(let file) = bitmap.source else { throw TestFailure("the sample is not a PNG") }
        #expect(image["href"] == "data:image/png;base64," + Data(file).base64EncodedString())
        #expect(image["width"] == "30")
        #expect(image["height"] == "10")
        #expect(image["preserveAspectRatio"] == "none")
        #expect(Set(root.all("use").map { $0["href"] }) == ["#\(image["id"] ?? "")"])
        #expect(root.all("use").map { $0["x"] } == [nil, "50"])
        #expect(root.all("use").map { $0["y"] } == [nil, "5"])
    }

    @Test func aGlyphIsTextOrAPathAsAsked() throws {
        let asText = try svg(of: Sample.letter)
        #expect(asText.all("text").map(\.text) == ["I"])
        #expect(asText.styleSheet.contains("@font-face"))
        let options = SVGOptions(animation: .css, glyphs: .outlines)
        let asPath = try document(of: Sample.letter, options: options).root
        #expect(asPath.all("text").isEmpty)
        #expect(asPath.all("path").map { $0["d"] } == ["m0-14h10v14h-10z"])
    }

    @Test func aNodeThatNeverShowsIsLeftOut() throws {
        var hidden = Node.box(Sample.square)
        hidden.opacity = 0
        #expect(try svg(of: Node(.group([hidden, .box(Sample.square)]))).all("use").count == 1)
    }
}
