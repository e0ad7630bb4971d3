/// What a GIF stores for one frame: palette indices for the part that has changed.
struct Patch {
    let region: Region
    let indices: [UInt8]
}

/// Turns each frame into a patch over the one before, leaving out changes too small to see.
struct FrameDiffer {
    /// A 4 by 4 Bayer matrix. It is fixed to the frame, so a dithered background cannot crawl.
    private static let thresholds: [UInt8] = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5]

    private let palette: Palette
    private let backdrop: Surface
    private let transparent: UInt8
    private var previous: Surface?
    /// The palette index of each pixel that the viewer now sees.
    private var shown: [UInt8]
    private var matches = [Palette.Match](repeating: Palette.Match(), count: 1 << 14)
    private var chooser: StringChooser

    init(palette: Palette, backdrop: Surface) {
        (self.palette, self.backdrop, transparent) = (palette, backdrop, UInt8(palette.colors.count))
        shown = Array(repeating: transparent, count: backdrop.region.area)
        chooser = StringChooser(codeSize: GIFWriter.codeSize(forColors: palette.colors.count))
    }

    /// `nil` if nothing has changed enough to see.
    ///
    /// - Parameter isExact: Allows no error but the palette's own, for a frame that stays on show.
    mutating func patch(to surface: Surface, isExact: Bool) -> Patch? {
        let isExact = isExact || previous == nil
        let candidates = isExact ? surface.region : previous.map(surface.changes) ?? surface.region
        defer { previous = surface }
        var options = [StringChooser.Options](repeating: .init(only: transparent), count: candidates.area)
        var (left, right, top, bottom) = (Int.max, 0, Int.max, 0)
        var last = Palette.Match()
        var slot = 0
        for y in candidates.rows {
            for x in candidates.columns {
                let index = surface.region.index(x, y)
                let (color, old) = (surface.pixels[index], shown[index])
                if color.bits != last.color.bits { last = match(for: color) }
                let isDithered =
                    last.lean > 0 && color == backdrop.pixels[index]
                    && last.lean > Self.thresholds[(y & 3) * 4 + (x & 3)]
                let best = isDithered ? last.second : last.best
                let isLoose = !isExact && last.isSecondNear && surface.isEdge(at: index)
                let canStay = old == best || isLoose && old == last.second
                options[slot] = StringChooser.Options(
                    first: canStay ? transparent : best, second: best, third: isLoose ? last.second : best)
                if !canStay {
                    (left, right, top, bottom) = (min(left, x), max(right, x + 1), min(top, y), y + 1)
                }
                slot += 1
            }
        }
        guard bottom > 0 else { return nil }
        let region = Region(columns: left..<right, rows: top..<bottom)
        var needed: [StringChooser.Options] = []
        needed.reserveCapacity(region.area)
        for y in region.rows { needed += options[candidates.index(left, y)..<candidates.index(right, y)] }
        let indices = chooser.choose(from: needed)
        slot = 0
        for y in region.rows {
            for index in surface.region.index(left, y)..<surface.region.index(right, y) {
                if indices[slot] != transparent { shown[index] = indices[slot] }
                slot += 1
            }
        }
        return Patch(region: region, indices: indices)
    }

    private mutating func match(for color: Pixel) -> Palette.Match {
        let slot = Int((color.bits &* 0x9E37_79B1) >> 18)
        if matches[slot].color != color { matches[slot] = palette.match(for: color) }
        return matches[slot]
    }
}
