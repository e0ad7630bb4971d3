import GlyphPixels
import GlyphPlatform

/// Finds the palette's colours for pixels. One serves one thread.
final class PaletteMatcher {
    /// A 4 by 4 Bayer matrix, row by row. It is fixed to the frame, so a dithered background cannot crawl.
    private static let ditherThresholds: SIMD16<UInt8> = [
        0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5,
    ]
    /// The bits in an index into `cache`.
    private static let cacheBits = 14

    private let palette: Palette
    /// The palette's colours, and then the clear one.
    private let colors: [Pixel]
    /// Only this is dithered, as it alone stays still.
    private let scenery: Surface
    /// The matches of recent colours. Each frame has much the same as the last.
    private let cache = UnsafeMutablePointer<Palette.Match>.allocate(capacity: 1 << cacheBits)

    init(palette: Palette, scenery: Surface) {
        self.palette = palette
        self.scenery = scenery
        colors = palette.colors + [.clear]
        cache.initialize(repeating: palette.match(for: .clear), count: 1 << Self.cacheBits)
    }

    deinit { cache.deallocate() }

    /// Whether an index is near enough to stand in for a colour on an edge.
    @inline(__always)
    func allows(_ index: UInt8, for color: Pixel) -> Bool {
        colors[Int(index)].gap(to: color) <= match(for: color).leeway
    }

    /// The peak signal-to-noise ratio that the nearest colours give, over the pixels that are not clear.
    func decibels(for census: ColorCensus) -> Double {
        var pixelCount = 0.0
        var squares = 0.0
        for tally in census.tallies {
            let error = colors[Int(match(for: tally.color).best)].channels - tally.color.channels
            pixelCount += Double(tally.smooth + tally.edges)
            squares += Double(tally.smooth + tally.edges) * Double((error * error).sum()) / 3
        }
        return squares == 0 ? .infinity : 10 * log10(255 * 255 * pixelCount / squares)
    }

    /// Sets the choices for some stretches of a frame. Returns whether the palette has something like each colour.
    ///
    /// - Parameter shown: The indices that the viewer sees now. With `nil`, each pixel gets only its best choice.
    @discardableResult
    func update(_ grid: inout ChoiceGrid, in stretches: [Stretch], of frame: Surface, shown: [UInt8]?) -> Bool
    {
        var hasAllColors = true
        grid.best.withUnsafeMutableBufferPointer { bests in
            grid.second.withUnsafeMutableBufferPointer { seconds in
                frame.withNeighbours { pixels in
                    for stretch in stretches {
                        let rowStart = frame.region.index(0, stretch.y)
                        var place = rowStart &+ stretch.columns.lowerBound
                        let end = rowStart &+ stretch.columns.upperBound
                        while place < end {
                            let match = match(for: pixels[place])
                            if match.isMissing { hasAllColors = false }
                            let best = best(of: match, x: place &- rowStart, y: stretch.y)
                            var second = best
                            if let shown, pixels.isBlended(at: place) {
                                second = self.second(of: match, beside: best, shown: shown[place])
                            }
                            // Much of a frame is runs of one colour, whose pixels share their choices.
                            let isPlain = match.ditherLevel == 0 && second == best
                            repeat {
                                bests[place] = best
                                seconds[place] = second
                                place &+= 1
                            } while isPlain && place < end && pixels[place].bits == match.color.bits
                        }
                    }
                }
            }
        }
        return hasAllColors
    }

    @inline(__always)
    private func match(for color: Pixel) -> Palette.Match {
        let slot = cache + color.hash(bits: Self.cacheBits)
        if slot.pointee.color.bits != color.bits { slot.pointee = palette.match(for: color) }
        return slot.pointee
    }

    @inline(__always)
    private func best(of match: Palette.Match, x: Int, y: Int) -> UInt8 {
        guard match.ditherLevel > 0, match.color.bits == scenery[x, y].bits else { return match.best }
        return match.ditherLevel > Self.ditherThresholds[(y & 3) << 2 | x & 3] ? match.second : match.best
    }

    /// To stay as it is costs a pixel least.
    @inline(__always)
    private func second(of match: Palette.Match, beside best: UInt8, shown: UInt8) -> UInt8 {
        if shown != best, colors[Int(shown)].gap(to: match.color) <= match.leeway { return shown }
        return match.isSecondNear ? match.second : best
    }
}
