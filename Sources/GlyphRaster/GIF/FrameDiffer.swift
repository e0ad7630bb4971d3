/// Turns each frame into a patch over the one before, leaving out changes too small to see.
struct FrameDiffer {
    /// A 4 by 4 Bayer matrix. It is fixed to the frame, so a dithered background cannot crawl.
    private static let thresholds: [UInt8] = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5]

    private let palette: Palette
    private let backdrop: Surface
    private let transparent: UInt8
    private var isFirst = true
    /// The palette index of each pixel that the viewer now sees.
    private var shown: [UInt8]
    private var options: [LZWOptimizer.Options]
    private var matches = [Palette.Match](repeating: Palette.Match(), count: 1 << 14)
    private var chooser: LZWOptimizer

    init(palette: Palette, backdrop: Surface) {
        (self.palette, self.backdrop, transparent) = (palette, backdrop, UInt8(palette.colors.count))
        shown = Array(repeating: transparent, count: backdrop.region.area)
        options = Array(repeating: .init(only: transparent), count: backdrop.region.area)
        chooser = LZWOptimizer(codeSize: GIFWriter.codeSize(forColors: palette.colors.count))
    }

    /// `nil` if nothing has changed enough to see.
    ///
    /// - Parameter isExact: Allows no error but the palette's own, for a frame that stays on show.
    mutating func patch(to surface: Surface, changedIn changes: Region, isExact: Bool) -> Patch? {
        let isExact = isExact || isFirst
        let candidates = isExact ? surface.region : changes
        isFirst = false
        let region = findOptions(in: candidates, of: surface, isExact: isExact)
        guard !region.isEmpty else { return nil }
        // The region's rows are moved together where they are, as a copy could take a gigabyte.
        let (width, transparent) = (region.columns.count, transparent)
        var options = exchange(&self.options, with: [])
        defer { self.options = options }
        let indices = options.withUnsafeMutableBufferPointer { options in
            guard let start = options.baseAddress else { return [UInt8]() }
            for y in region.rows {
                (start + region.index(region.columns.lowerBound, y)).update(
                    from: start + surface.region.index(region.columns.lowerBound, y), count: width)
            }
            return chooser.choose(
                from: UnsafeBufferPointer(rebasing: options[..<region.area]), filler: transparent)
        }
        shown.withUnsafeMutableBufferPointer { shown in
            indices.withUnsafeBufferPointer { indices in
                for y in region.rows {
                    let (from, to) = (
                        region.index(region.columns.lowerBound, y),
                        surface.region.index(region.columns.lowerBound, y)
                    )
                    for x in 0..<region.columns.count {
                        shown[to &+ x] =
                            indices[from &+ x] == transparent ? shown[to &+ x] : indices[from &+ x]
                    }
                }
            }
        }
        return Patch(region: region, indices: indices)
    }

    /// Works out what each pixel of `area` may be, and returns the region of those that must change.
    private mutating func findOptions(in area: Region, of surface: Surface, isExact: Bool) -> Region {
        var (left, right, top, bottom) = (Int.max, 0, Int.max, 0)
        let (pixels, shown, transparent) = (surface.pixels, shown, transparent)
        var options = exchange(&self.options, with: [])
        defer { self.options = options }
        for y in area.rows {
            let row = surface.region.index(0, y)
            let end = row + area.columns.upperBound
            var index = row + area.columns.lowerBound
            while index < end {
                let (color, old, start) = (pixels[index], shown[index], index)
                let match = match(for: color)
                let isDithered =
                    match.lean > 0 && color == backdrop.pixels[index]
                    && match.lean > Self.thresholds[(y & 3) * 4 + ((index - row) & 3)]
                let best = isDithered ? match.second : match.best
                let isLoose = !isExact && match.isSecondNear && surface.isEdge(at: index)
                let canStay = old == best || isLoose && old == match.second
                // Most of a frame is long runs of one colour over one colour.
                index &+= 1
                if match.lean == 0, !isLoose {
                    index = Self.endOfRun(of: color, over: old, in: index..<end, pixels: pixels, shown: shown)
                }
                // Searching both ways through a long run that can stay costs much, and gains little.
                let option =
                    canStay && index - start > 12
                    ? .init(only: transparent)
                    : LZWOptimizer.Options(
                        first: canStay ? transparent : best, second: best,
                        third: isLoose ? match.second : best)
                options.withUnsafeMutableBufferPointer {
                    UnsafeMutableBufferPointer(rebasing: $0[start..<index]).update(repeating: option)
                }
                if !canStay {
                    (left, right, top, bottom) = (
                        min(left, start - row), max(right, index - row), min(top, y), y + 1
                    )
                }
            }
        }
        return bottom == 0
            ? .empty : Region(columns: left..<right, rows: top..<bottom)
    }

    private static func endOfRun(
        of color: Pixel, over old: UInt8, in range: Range<Int>, pixels: [Pixel], shown: [UInt8]
    ) -> Int {
        pixels.withUnsafeBytes { pixels in
            shown.withUnsafeBytes { shown in
                var index = range.lowerBound
                // Four pixels at a time, then one.
                let (colors, olds) = (UInt64(color.bits) &* 0x1_0000_0001, UInt32(old) &* 0x0101_0101)
                while index &+ 4 <= range.upperBound,
                    shown.loadUnaligned(fromByteOffset: index, as: UInt32.self) == olds,
                    pixels.loadUnaligned(fromByteOffset: index &* 4, as: (UInt64, UInt64).self) == (
                        colors, colors
                    )
                {
                    index &+= 4
                }
                while index < range.upperBound, shown[index] == old,
                    pixels.load(fromByteOffset: index &* 4, as: UInt32.self) == color.bits
                { index &+= 1 }
                return index
            }
        }
    }

    private mutating func match(for color: Pixel) -> Palette.Match {
        let slot = Int((color.bits &* 0x9E37_79B1) >> 18)
        if matches[slot].color != color { matches[slot] = palette.match(for: color) }
        return matches[slot]
    }
}
