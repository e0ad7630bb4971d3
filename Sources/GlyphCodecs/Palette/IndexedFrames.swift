import GlyphPixels

/// Follows the frames of a film in the colours of a palette.
struct IndexedFrames {
    var choices: ChoiceGrid
    let matcher: PaletteMatcher
    private(set) var current = CurrentFrame()
    /// The indices of the frames for which the palette lacks a colour.
    private(set) var missed: [Int] = []

    private let film: Film
    /// A region around all pixels that have been drawn in motion since the last frame that stayed on show.
    private var roughRegion = Region.empty
    /// The pixels that the frame before drew in motion, if there is a photo.
    private var roughOnPhoto: [Stretch] = []

    init(film: Film, palette: Palette) {
        self.film = film
        choices = ChoiceGrid(film.scenery.region, filledWith: palette.transparent)
        matcher = PaletteMatcher(palette: palette, scenery: film.scenery)
    }

    /// Moves on to the next frame.
    ///
    /// - Parameter shown: The indices that the viewer sees now.
    /// - Returns: The pixels whose colours have changed, and bands outside which no choice has.
    mutating func advance(to drawn: FramePipeline.DrawnFrame, shown: [UInt8]) -> (
        changes: [Stretch], bands: [Region]
    ) {
        let isExact = drawn.index == 0 || film.staysOnShow(frameAt: drawn.index)
        let changes = current.update(with: drawn.parts)
        // On a photo even the inside of a shape is rough while it moves, so it is drawn well as soon as it holds still.
        let settled = isExact ? exchange(&roughRegion, with: .empty).stretches : roughOnPhoto
        matcher.update(&choices, in: settled, of: current.surface, shown: nil)
        let hasAllColors = matcher.update(
            &choices, in: changes, of: current.surface, shown: isExact ? nil : shown)
        if !hasAllColors { missed.append(drawn.index) }

        let region = changes.region
        if !isExact { roughRegion = roughRegion.union(region) }
        roughOnPhoto = film.painter.hasPhotos && !isExact ? changes : []
        return (changes, (drawn.parts.map { $0.region.intersection(region) } + [settled.region]).bands)
    }
}
