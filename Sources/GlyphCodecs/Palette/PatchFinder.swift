import GlyphPixels

/// Finds patches in the colours of a palette, for a format that has full alpha.
struct PatchFinder {
    private(set) var frames: IndexedFrames
    /// The palette's colours, and then the clear one.
    private let colors: [Pixel]
    private let transparent: UInt8
    private let frame: Region
    /// The palette index of each pixel, as the viewer sees it.
    private var shown: [UInt8]

    init(film: Film, palette: Palette) {
        frames = IndexedFrames(film: film, palette: palette)
        colors = palette.colors + [.clear]
        transparent = palette.transparent
        frame = film.scenery.region
        shown = Array(repeating: transparent, count: frame.area)
    }

    /// `nil` if nothing has changed enough to see.
    mutating func patch(to drawn: FramePipeline.DrawnFrame) -> PicturePatch? {
        let bands = frames.advance(to: drawn, shown: shown).bands
        let wrong = bands.flatMap { frames.choices.wrongStretches(in: $0, shown: shown, longestGap: 0) }
        let region = drawn.index == 0 ? frame : wrong.region.withEvenOrigin
        guard !region.isEmpty else { return nil }

        let isBlended = drawn.index > 0 && wrong.allSatisfy(canBeLaidOver)
        var indices = [UInt8](repeating: transparent, count: region.area)
        if isBlended {
            choose(&indices, covering: region, in: wrong, skipsWhatIsRight: true)
        } else {
            indices.copy(region, from: frames.choices.best, covering: frame, to: region)
            choose(
                &indices, covering: region, in: frames.choices.stretchesWithChoice(in: region),
                skipsWhatIsRight: false)
            shown.copy(region, from: indices, covering: region, to: frame)
        }
        return PicturePatch(picture: .indexed(indices, in: region, colors: colors), isBlended: isBlended)
    }

    private func isRight(at place: Int) -> Bool {
        shown[place] == frames.choices.best[place] || shown[place] == frames.choices.second[place]
    }

    /// Only an opaque colour hides what it is laid over. It also does no harm to lay it twice, as a long delay does.
    private func canBeLaidOver(_ stretch: Stretch) -> Bool {
        stretch.columns.allSatisfy { x in
            let place = frame.index(x, stretch.y)
            return colors[Int(frames.choices.best[place])].alpha == 255
                || isRight(at: place)
        }
    }

    /// A pixel that has a choice takes what packs best: the index above it or beside it, or else the commoner of its two.
    private mutating func choose(
        _ indices: inout [UInt8], covering region: Region, in stretches: [Stretch], skipsWhatIsRight: Bool
    ) {
        let matcher = frames.matcher
        let width = region.columns.count
        var counts = [Int](repeating: 0, count: colors.count)
        for stretch in stretches {
            for x in stretch.columns {
                let place = frame.index(x, stretch.y)
                if skipsWhatIsRight, isRight(at: place) { continue }
                let own = region.index(x, stretch.y)
                let (best, second) = (frames.choices.best[place], frames.choices.second[place])
                var index = best
                if second != best {
                    let color = frames.current.surface.pixels[place]
                    func neighbour(_ distance: Int) -> UInt8? {
                        guard own >= distance, indices[own - distance] != transparent else { return nil }
                        return matcher.allows(indices[own - distance], for: color)
                            ? indices[own - distance] : nil
                    }
                    let commoner =
                        counts[Int(second)] > counts[Int(best)] && second != transparent ? second : best
                    index = neighbour(width) ?? neighbour(1) ?? commoner
                    counts[Int(index)] += 1
                    if index != best { frames.choices.second[place] = index }
                }
                shown[place] = index
                indices[own] = index
            }
        }
    }
}
