import GlyphPixels
import GlyphPlatform

/// Finds the palette's colours for pixels. One serves one thread.
final class PaletteMatcher {
    private struct Choice {
        let best, second: UInt8
        /// Whether the pixels of the same colour that follow have it too. Much of a frame is such runs.
        var holdsForRun = false
    }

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
    /// For a photo, the index that each pixel of the scenery has whenever nothing covers it.
    private let homes: [UInt8]

    init(palette: Palette, scenery: Surface) {
        self.palette = palette
        self.scenery = scenery
        colors = palette.colors + [.clear]
        homes = palette.photoTolerance == nil ? [] : palette.diffusedIndices(of: scenery)
        cache.initialize(repeating: palette.match(for: .clear), count: 1 << Self.cacheBits)
    }

    deinit { cache.deallocate() }

    /// Whether an index is near enough to stand in for a colour on an edge.
    @inline(__always)
    func allows(_ index: UInt8, for color: Pixel) -> Bool {
        colors[Int(index)].gap(to: color) <= match(for: color).leeway
    }

    /// The peak signal-to-noise ratio that the nearest colours give, over the pixels that are not clear.
    func decibels(for tallies: [ColorCensus.Tally]) -> Double {
        var pixelCount = 0.0
        var squares = 0.0
        for tally in tallies {
            let error = colors[Int(match(for: tally.color).best)].channels - tally.color.channels
            pixelCount += Double(tally.smooth + tally.edges)
            squares += Double(tally.smooth + tally.edges) * Double((error * error).sum()) / 3
        }
        return squares == 0 ? .infinity : 10 * log10(255 * 255 * pixelCount / squares)
    }

    /// Sets the choices for some stretches of a frame. Returns whether the palette has something like each colour.
    ///
    /// - Parameter shown: The indices that the viewer sees now. With `nil`, the frame stays on show, and only a photo has second choices.
    @discardableResult
    func update(_ grid: inout ChoiceGrid, in stretches: [Stretch], of frame: Surface, shown: [UInt8]?) -> Bool
    {
        var hasAllColors = true
        grid.best.withUnsafeMutableBufferPointer { bests in
            grid.second.withUnsafeMutableBufferPointer { seconds in
                frame.withNeighbours { pixels in
                    for stretch in stretches {
                        var place = frame.region.index(stretch.columns.lowerBound, stretch.y)
                        let end = place &+ stretch.columns.count
                        while place < end {
                            let match = match(for: pixels[place])
                            if match.isMissing { hasAllColors = false }
                            let choice = choice(for: match, at: place, in: pixels, shown: shown?[place])
                            let length =
                                choice.holdsForRun ? pixels.lengthOfRun(at: place, atMost: end &- place) : 1
                            bests.fill(with: choice.best, from: place, count: length, mayOverrunTo: end)
                            seconds.fill(with: choice.second, from: place, count: length, mayOverrunTo: end)
                            place &+= length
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
    private func choice(for match: Palette.Match, at place: Int, in pixels: Neighbours, shown: UInt8?)
        -> Choice
    {
        if let tolerance = palette.photoTolerance {
            return choiceOnPhoto(for: match, at: place, in: pixels, shown: shown, tolerance: tolerance)
        }
        let best = isDithered(match, at: place) ? match.second : match.best
        var second = best
        if let shown, pixels.isBlended(at: place) {
            if match.isSecondNear { second = match.second }
            // To stay as it is costs a pixel least.
            if shown != best, gap(from: shown, to: match) <= match.leeway { second = shown }
        }
        return Choice(best: best, second: second, holdsForRun: match.ditherLevel == 0 && second == best)
    }

    @inline(__always)
    private func isDithered(_ match: Palette.Match, at place: Int) -> Bool {
        guard match.ditherLevel > 0, match.color.bits == scenery.pixels[place].bits else { return false }
        let (y, x) = place.quotientAndRemainder(dividingBy: scenery.region.columns.count)
        return match.ditherLevel > Self.ditherThresholds[(y & 3) << 2 | x & 3]
    }

    /// Motion over a photo hides a colour that is a little off, and so does the photo's own detail.
    private func choiceOnPhoto(
        for match: Palette.Match, at place: Int, in pixels: Neighbours, shown: UInt8?, tolerance: Int
    ) -> Choice {
        // A flat colour that the palette has is never dithered.
        guard gap(from: match.best, to: match) > 0 else {
            return Choice(best: match.best, second: match.best, holdsForRun: true)
        }
        let isScenery = match.color.bits == scenery.pixels[place].bits
        let best = isScenery ? homes[place] : match.best
        let isMoving = shown != nil && !isScenery
        if isMoving, let shown, shown != best, gap(from: shown, to: match) <= palette.standInTolerance {
            return Choice(best: best, second: shown)
        }
        let other = best == match.best ? match.second : match.best
        let gap = gap(from: other, to: match)
        let isHidden =
            isMoving || gap <= tolerance || pixels.differsAround(place, byMoreThan: gap - tolerance)
        return Choice(best: best, second: isHidden && gap <= palette.standInTolerance ? other : best)
    }

    @inline(__always)
    private func gap(from index: UInt8, to match: Palette.Match) -> Int {
        colors[Int(index)].gap(to: match.color)
    }
}

extension UnsafeMutableBufferPointer<UInt8> {
    /// Most runs are short, and one store of a whole vector is quicker than a loop of their exact length.
    @inline(__always)
    fileprivate func fill(with byte: UInt8, from start: Int, count: Int, mayOverrunTo end: Int) {
        typealias Block = SIMD16<UInt8>
        guard let address = baseAddress?.advanced(by: start) else { return }
        if count <= Block.scalarCount, start &+ Block.scalarCount <= end {
            UnsafeMutableRawPointer(address).storeBytes(of: Block(repeating: byte), as: Block.self)
        } else if count == 1 {
            address.pointee = byte
        } else {
            address.update(repeating: byte, count: count)
        }
    }
}
