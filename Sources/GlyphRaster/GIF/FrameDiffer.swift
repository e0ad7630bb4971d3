/// Turns each frame into a patch over the one before, leaving out changes too small to see.
struct FrameDiffer {
    /// A 4 by 4 Bayer matrix. It is fixed to the frame, so a dithered background cannot crawl.
    private static let ditherThresholds: [UInt8] = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5]
    /// A longer run of unchanged pixels is always left transparent. Trying to redraw it costs much and gains little.
    private static let longestOptionalRun = 12
    /// The bits in an index into `matchCache`.
    private static let cacheBits = 14

    private let palette: Palette
    private let backdrop: Surface
    private let transparent: UInt8
    private var isFirst = true
    /// The palette index of each pixel that the viewer now sees.
    private var shown: [UInt8]
    /// The indices that each pixel may have. It is kept between frames only to reuse its memory.
    private var options: [LZWOptimizer.Options]
    private var matchCache = [Palette.Match](repeating: Palette.Match(), count: 1 << cacheBits)
    private var optimizer: LZWOptimizer

    init(palette: Palette, backdrop: Surface) {
        self.palette = palette
        self.backdrop = backdrop
        transparent = UInt8(palette.colors.count)
        shown = Array(repeating: transparent, count: backdrop.region.area)
        options = Array(repeating: LZWOptimizer.Options(only: transparent), count: backdrop.region.area)
        optimizer = LZWOptimizer(codeSize: GIFWriter.codeSize(forColors: palette.colors.count))
    }

    /// `nil` if nothing has changed enough to see.
    ///
    /// - Parameter isExact: Allows no error but the palette's own, for a frame that stays on show.
    mutating func patch(to surface: Surface, changedIn changes: Region, isExact: Bool) -> Patch? {
        let isExact = isExact || isFirst
        isFirst = false
        let region = findOptions(in: isExact ? surface.region : changes, of: surface, isExact: isExact)
        guard !region.isEmpty else { return nil }
        let patch = Patch(region: region, indices: chooseIndices(in: region, of: surface.region))
        show(patch, in: surface.region)
        return patch
    }

    /// Works out what each pixel of `area` may be, and returns the region of those that must change.
    private mutating func findOptions(in area: Region, of surface: Surface, isExact: Bool) -> Region {
        // With the arrays in locals, the loop need not check each time that it has sole access to them.
        let pixels = surface.pixels
        let shown = shown
        let transparent = transparent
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

    private mutating func chooseIndices(in region: Region, of frame: Region) -> [UInt8] {
        let transparent = transparent
        var options = exchange(&self.options, with: [])
        defer { self.options = options }
        return options.withUnsafeMutableBufferPointer { options in
            guard let start = options.baseAddress else { return [] }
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

    /// Brings `shown` up to date with a patch.
    private mutating func show(_ patch: Patch, in frame: Region) {
        let region = patch.region
        let transparent = transparent
        shown.withUnsafeMutableBufferPointer { shown in
            patch.indices.withUnsafeBufferPointer { indices in
                for y in region.rows {
                    let from = region.index(region.columns.lowerBound, y)
                    let to = frame.index(region.columns.lowerBound, y)
                    // Every pixel is stored, changed or not, so that the compiler can do several at once.
                    for x in 0..<region.columns.count {
                        let index = indices[from &+ x]
                        shown[to &+ x] = index == transparent ? shown[to &+ x] : index
                    }
                }
            }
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
