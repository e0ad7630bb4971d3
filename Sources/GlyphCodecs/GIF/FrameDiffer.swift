import GlyphPixels

/// Makes the patches of a GIF, leaving out changes too small to see.
struct FrameDiffer {
    private typealias Options = LZWOptimizer.Options

    /// A longer run of pixels that may stay is always left transparent. Trying to redraw it costs much and gains little.
    private static let longestOptionalRun = 48

    private(set) var frames: IndexedFrames
    private var screen: Screen
    private var optimizer: LZWOptimizer
    /// The indices that each pixel of a patch may have. Between patches all are transparent, as most will be in the next.
    private var options: [Options] = []

    init(film: Film, palette: Palette, screen: Screen) {
        frames = IndexedFrames(film: film, palette: palette)
        self.screen = screen
        optimizer = LZWOptimizer(codeSize: GIFWriter.codeSize(forColors: palette.colors.count))
    }

    /// The patch that leads to the next frame; `nil` if nothing has changed enough to see.
    mutating func patch(to drawn: FramePipeline.DrawnFrame) -> Patch? {
        let (changes, bands) = frames.advance(to: drawn, shown: screen.shown)
        let cleared = screen.clear(among: changes, of: frames.current.surface)
        let stretches = (bands + [cleared]).bands.flatMap {
            frames.choices.wrongStretches(in: $0, shown: screen.shown, longestGap: Self.longestOptionalRun)
        }
        guard let region = screen.regionOfPatch(changing: stretches.region, afterClearing: cleared) else {
            return nil
        }

        let chosen = chooseIndices(in: region, redrawing: stretches)
        let patch = Patch(region: region, indices: chosen.indices, codes: chosen.codes, cleared: cleared)
        screen.show(patch)
        return patch
    }

    private mutating func chooseIndices(in region: Region, redrawing stretches: [Stretch]) -> (
        indices: [UInt8], codes: [UInt16]
    ) {
        let transparent = screen.transparent
        let unchanged = Options(only: transparent)
        var options = exchange(&self.options, with: [])
        if options.count < region.area { options = Array(repeating: unchanged, count: region.area) }
        defer { self.options = options }
        return options.withUnsafeMutableBufferPointer { options in
            func part(for stretch: Stretch) -> UnsafeMutableBufferPointer<Options> {
                let start = region.index(stretch.columns.lowerBound, stretch.y)
                return UnsafeMutableBufferPointer(rebasing: options[start..<start + stretch.columns.count])
            }
            let frame = frames.choices.region
            frames.choices.best.withUnsafeBufferPointer { best in
                frames.choices.second.withUnsafeBufferPointer { second in
                    screen.shown.withUnsafeBufferPointer { shown in
                        for stretch in stretches {
                            let options = part(for: stretch)
                            let start = frame.index(stretch.columns.lowerBound, stretch.y)
                            for offset in 0..<options.count {
                                let place = start &+ offset
                                options[offset] = Self.options(
                                    best: best[place], second: second[place], shown: shown[place],
                                    transparent: transparent)
                            }
                        }
                    }
                }
            }
            defer { for stretch in stretches { part(for: stretch).update(repeating: unchanged) } }
            return optimizer.choose(
                from: UnsafeBufferPointer(rebasing: options[..<region.area]), filler: transparent)
        }
    }

    @inline(__always)
    private static func options(best: UInt8, second: UInt8, shown: UInt8, transparent: UInt8) -> Options {
        // The palette goes from dark to light. A pixel that has drifted just out of its colour is likely to drift on,
        // so it takes the further of its two, which will serve for longer.
        let darker = min(best, second)
        let lighter = max(best, second)
        let oneWay = shown == darker &- 1 ? lighter : darker
        let otherWay = shown == lighter &+ 1 ? darker : lighter
        // This says that `shown` is one of the two. An `||` would branch, and so slow the loop.
        let canStay = min(shown ^ best, shown ^ second) == 0
        return Options(first: canStay ? transparent : oneWay, second: oneWay, third: otherWay)
    }
}

/// What a GIF stores for one frame: palette indices for the part that has changed.
struct Patch {
    let region: Region
    let indices: [UInt8]
    /// The LZW codes of the indices, if choosing them has given those already.
    var codes: [UInt16]?
    /// What must be made clear before it is drawn. If it is not empty, it holds the region of the patch before.
    var cleared = Region.empty

    /// The same patch over a larger region.
    func widened(to wide: Region, with filler: UInt8) -> Patch {
        guard wide != region else { return self }
        var widened = [UInt8](repeating: filler, count: wide.area)
        widened.copy(region, from: indices, covering: region, to: wide)
        return Patch(region: wide, indices: widened, cleared: cleared)
    }
}
