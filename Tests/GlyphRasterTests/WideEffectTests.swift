import Foundation
import GlyphCodecs
import GlyphSettings
import Glyphcast
import TestSupport
import Testing

struct WideEffectTests {
    /// The wider two are worked out on a smaller copy.
    @Test(arguments: [10.0, 17, 50]) func aBlurOfAnyWidthIsAGaussian(sigma: Double) throws {
        let rect = Rect(width: 120, height: 120)
        var node = Node.box(rect).painted(Paint(hex: 0), across: rect)
        node.blur = sigma
        let scene = try Scene(framing: node, padding: 0)
        let picture = try Picture(
            png: Raster(scene, options: Raster.Options(scale: 1, framesPerSecond: 1)).png(at: .still))
        func share(at pixel: Int) -> Double {
            let offset = Double(pixel) + 0.5 - Double(picture.width) / 2
            let width = sigma * 2.0.squareRoot()
            return (erf((offset + 60) / width) - erf((offset - 60) / width)) / 2
        }
        let y = picture.height / 2
        for x in 0..<picture.width {
            // The Filter Effects specification allows three box blurs, which are within 3% of a Gaussian.
            #expect(abs(Double(picture[x, y][3]) / 255 - share(at: x) * share(at: y)) < 0.03)
        }
    }

    @Test func aVeryWideOutlineIsRefusedOnlyForARaster() throws {
        let outline = ["outline": "2000 black"]
        let raster = try RenderRequest(["Hello"], outline.merging(["format": "png"]) { $1 })
        #expect(complaint { try raster.asset }.contains("past the limit of 100 px"))
        #expect(try RenderRequest(["Hello"], outline).markup.hasPrefix("<svg"))
    }
}
