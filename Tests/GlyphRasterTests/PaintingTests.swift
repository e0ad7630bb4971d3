import Foundation
import GlyphPaint
import GlyphPixels
import GlyphSettings
import Glyphcast
import TestSupport
import Testing

@testable import GlyphCodecs

struct PaintingTests {
    @Test(arguments: 0..<5) func fourPixelsAtOnceFollowTheFormula(seed: Int) {
        var random = SeededRandom(seed: seed)
        func pixels() -> [Pixel] {
            (0..<4).map { _ in Pixel(straightBits: UInt32.random(in: 0...UInt32.max, using: &random)) }
        }
        func times(_ channels: SIMD4<Float>, _ factor: Float) -> SIMD4<Float> {
            (channels * factor / 255).rounded(.toNearestOrAwayFromZero)
        }
        for _ in 0..<200 {
            let (top, below) = (pixels(), pixels())
            let factors = (0..<4).map { _ in UInt32(random.integer(0...255)) }
            let result = PixelBlock(at: top).scaled(by: SIMD4(factors)).over(PixelBlock(at: below))
            for lane in 0..<4 {
                let laid = times(top[lane].channels, Float(factors[lane]))
                #expect(
                    Pixel(bits: result.words[lane]).channels == laid
                        + times(below[lane].channels, 255 - laid.w))
            }
        }
    }

    @Test(arguments: 0..<40) func theChangesOfAnyHeadingLeadToItsNextFrame(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let scene = try RenderRequest(seed: seed).scene
        let options = Raster.Options(
            scale: 150 / Double(max(scene.size.width, scene.size.height)), framesPerSecond: 1)
        let source = try Raster(scene, options: options).source
        let painter = try source.painter(matte: nil)
        var current = CurrentFrame()
        var time = 0.0
        _ = current.update(with: [try painter.draw(.playing(time), in: source.frame)])
        for _ in 0..<8 {
            let earlier = exchange(&time, with: time + Double.random(in: 0.01...0.4, using: &random))
            _ = current.update(with: try painter.drawChanges(at: .playing(time), since: .playing(earlier)))
            let whole = try source.painter(matte: nil).draw(.playing(time), in: source.frame)
            // A blur's running sums may round another way in a part of a frame.
            let gap = zip(current.surface.pixels, whole.pixels).map {
                max($0.distance(to: $1), abs($0.alpha - $1.alpha))
            }.max()
            #expect(gap ?? 255 <= 1, "at \(time)")
        }
    }

    @Test func aRollingEdgeRedrawsOnlyItsOwnBand() throws {
        let scene = try RenderRequest([], ["wavy-edge": "both", "background": "navy", "canvas": "800x600"])
            .scene
        let painter = try Raster(scene, options: .exact(scale: 1)).source.painter(matte: nil)
        let parts = try painter.drawChanges(at: .playing(1.04), since: .playing(1))
        #expect(parts.count == 2 && !parts.contains { $0.region.rows.contains(300) })
    }

    @Test(arguments: [(0.0, 7.0), (3, -20.5), (40, 33)]) func aShadowIsAGaussianInItsPlace(
        sigma: Double, shift: Double
    ) throws {
        let rect = Rect(width: 120, height: 120)
        var node = Node.box(rect).painted(Paint(hex: 0), across: rect)
        node.shadow = DropShadow(color: .rgba(RGBA(hex: 0)), offset: Point(shift, 0), blur: sigma)
        node.shadow?.hidesCaster = true
        let scene = try Scene(framing: node, padding: 0)
        let picture = try scene.picture(at: .still)
        func share(at pixel: Int, from start: Double) -> Double {
            let offset = Double(pixel) + 0.5 - start
            let width = max(sigma, 1e-3) * 2.0.squareRoot()
            return (erf(offset / width) - erf((offset - 120) / width)) / 2
        }
        let corner = scene.root.position
        let y = picture.height / 2
        for x in 0..<picture.width {
            let exact = share(at: x, from: corner.x + shift) * share(at: y, from: corner.y)
            // The Filter Effects specification allows three box blurs, which are within 3% of a Gaussian.
            #expect(abs(Double(picture[x, y][3]) / 255 - exact) < 0.03)
        }
    }

    /// The levels are those of the colour bars of ITU-R BT.709.
    @Test(
        arguments: [
            (0xFFFFFF, [235, 128, 128]), (0x000000, [16, 128, 128]), (0xFF0000, [63, 102, 240]),
            (0x00FF00, [173, 42, 26]),
            (0x0000FF, [32, 240, 118]),
        ] as [(Int, [UInt8])])
    func aVideoFrameHasTheLevelsOfTheStandard(color: Int, levels: [UInt8]) {
        let surface = Surface(Region(columns: 0..<3, rows: 0..<1), filledWith: Pixel(RGBA(hex: color)))
        var frame = YUVFrame(surface.region, keepingAlphaOn: nil)
        frame.update(surface.region.stretches, from: surface)
        #expect(frame.bytes == zip(levels, [8, 2, 2]).flatMap { repeatElement($0, count: $1) })
    }
}
