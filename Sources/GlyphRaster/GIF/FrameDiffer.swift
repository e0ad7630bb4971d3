/// Makes the patches of a scene with no photo, leaving out changes too small to see.
struct FrameDiffer: PatchMaker {
    /// A 4 by 4 Bayer matrix. It is fixed to the frame, so a dithered background cannot crawl.
    private static let ditherThresholds: [UInt8] = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5]
    /// A longer run of unchanged pixels is always left transparent. Trying to redraw it costs much and gains little.
    private static let longestOptionalRun = 12
    /// The bits in an index into `matchCache`.
    private static let cacheBits = 14

    private let palette: Palette
    private let backdrop: Surface
    private var screen: Screen
    /// The indices that each pixel may have. It is kept between frames only to reuse its memory.
    private var options: [LZWOptimizer.Options]
    private var matchCache: [Palette.Match]
    private var optimizer: LZWOptimizer

    init(palette: Palette, backdrop: Surface, screen: Screen) {
        self.palette = palette
        self.backdrop = backdrop
        self.screen = screen
        options = Array(
            repeating: LZWOptimizer.Options(only: screen.transparent), count: backdrop.region.area)
        matchCache = Array(repeating: palette.match(for: .clear), count: 1 << Self.cacheBits)
        optimizer = LZWOptimizer(codeSize: GIFWriter.codeSize(forColors: palette.colors.count))
    }

    mutating func patch(to surface: Surface, changedIn changes: Region, isExact: Bool) -> Patch? {
        let isExact = isExact || screen.isBlank
        let cleared = screen.clear(for: surface, changedIn: changes)
        let changed = findOptions(
            in: isExact ? surface.region : changes.union(cleared), of: surface, isExact: isExact)
        guard let region = screen.regionOfPatch(changing: changed, afterClearing: cleared) else { return nil }
        let chosen = chooseIndices(in: region, of: surface.region)
        let patch = Patch(region: region, indices: chosen.indices, codes: chosen.codes, cleared: cleared)
        screen.show(patch)
        return patch
    }

    /// Works out what each pixel of `area` may be, and returns the region of those that must change.
    private mutating func findOptions(in area: Region, of surface: Surface, isExact: Bool) -> Region {
        // With the arrays in locals, the loop need not check each time that it has sole access to them.
        let pixels = surface.pixels
        let shown = screen.shown
        let transparent = screen.transparent
        var options = exchange(&self.options, with: [])
        defer { self.options = options }
        var changed = RegionBuilder()
        for y in area.rows {
            let rowStart = surface.region.index(0, y)
            let end = rowStart + area.columns.upperBound
            var index = rowStart + area.columns.lowerBound
            while index < end {
                let start = index
                let color = pixels[start]
                let old = shown[start]
                let match = match(for: color)
                // Only the backdrop is dithered, as it alone stays still.
                let isDithered =
                    match.ditherLevel > 0 && color == backdrop.pixels[start]
                    && match.ditherLevel > Self.ditherThreshold(x: start - rowStart, y: y)
                let best = isDithered ? match.second : match.best
                let allowsSecond = !isExact && match.isSecondNear && surface.isEdge(at: start)
                let canStay = old == best || (allowsSecond && old == match.second)
                index &+= 1
                // Most of a frame is long runs of one colour over one colour, whose pixels share their options.
                if match.ditherLevel == 0, !allowsSecond {
                    index = Self.endOfRun(of: color, over: old, in: index..<end, pixels: pixels, shown: shown)
                }
                let option: LZWOptimizer.Options
                if canStay, index - start > Self.longestOptionalRun {
                    option = LZWOptimizer.Options(only: transparent)
                } else {
                    option = LZWOptimizer.Options(
                        first: canStay ? transparent : best, second: best,
                        third: allowsSecond ? match.second : best)
                }
                options.withUnsafeMutableBufferPointer { options in
                    UnsafeMutableBufferPointer(rebasing: options[start..<index]).update(repeating: option)
                }
                if !canStay { changed.add(left: start - rowStart, right: index - rowStart, inRow: y) }
            }
        }
        return changed.region
    }

    private mutating func chooseIndices(in region: Region, of frame: Region) -> (
        indices: [UInt8], codes: [UInt16]
    ) {
        let transparent = screen.transparent
        var options = exchange(&self.options, with: [])
        defer { self.options = options }
        return options.withUnsafeMutableBufferPointer { options in
            guard let start = options.baseAddress else { return ([], []) }
            // The region's rows are packed at the start of the same array, as a copy could take a gigabyte.
            for y in region.rows {
                let source = start + frame.index(region.columns.lowerBound, y)
                let destination = start + region.index(region.columns.lowerBound, y)
                destination.update(from: source, count: region.columns.count)
            }
            let packed = UnsafeBufferPointer(rebasing: options[..<region.area])
            return optimizer.choose(from: packed, filler: transparent)
        }
    }

    private static func ditherThreshold(x: Int, y: Int) -> UInt8 { ditherThresholds[(y & 3) * 4 + (x & 3)] }

    /// The first index in `range` whose pixel is not `color`, or does not show `old`.
    private static func endOfRun(
        of color: Pixel, over old: UInt8, in range: Range<Int>, pixels: [Pixel], shown: [UInt8]
    ) -> Int {
        let pixelSize = MemoryLayout<Pixel>.stride
        let twoColors = UInt64(color.bits) &* 0x1_0000_0001
        let fourOlds = UInt32(old) &* 0x0101_0101
        return pixels.withUnsafeBytes { pixels in
            shown.withUnsafeBytes { shown in
                var index = range.lowerBound
                // Four pixels at a time, then one.
                while index &+ 4 <= range.upperBound,
                    shown.loadUnaligned(fromByteOffset: index, as: UInt32.self) == fourOlds,
                    pixels.loadUnaligned(fromByteOffset: index &* pixelSize, as: UInt64.self) == twoColors,
                    pixels.loadUnaligned(fromByteOffset: (index &+ 2) &* pixelSize, as: UInt64.self)
                        == twoColors
                {
                    index &+= 4
                }
                while index < range.upperBound, shown[index] == old,
                    pixels.load(fromByteOffset: index &* pixelSize, as: UInt32.self) == color.bits
                {
                    index &+= 1
                }
                return index
            }
        }
    }

    private mutating func match(for color: Pixel) -> Palette.Match {
        // Fibonacci hashing: the top bits of a product with 2³² divided by the golden ratio.
        let slot = Int((color.bits &* 0x9E37_79B1) >> (32 - Self.cacheBits))
        if matchCache[slot].color != color { matchCache[slot] = palette.match(for: color) }
        return matchCache[slot]
    }
}
