import GlyphPixels

/// Follows the frames of a film in the colours of a palette.
struct IndexedFrames {
    var choices: ChoiceGrid
    let matcher: PaletteMatcher
    private(set) var current = CurrentFrame()
    /// The indices of the frames for which the palette lacks a colour.
    private(set) var missed: [Int] = []

    private let film: Film
    /// A region around all pixels that may have a second choice.
    private var roughRegion = Region.empty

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
        let hasAllColors = matcher.update(
            &choices, in: changes, of: current.surface, shown: isExact ? nil : shown)
        if !hasAllColors { missed.append(drawn.index) }
        let region = changes.region
        let bands = drawn.parts.map { $0.region.intersection(region) }
        guard isExact else {
            roughRegion = roughRegion.union(region)
            return (changes, bands)
        }
        choices.dropSecondChoices(in: roughRegion)
        return (changes, (bands + [exchange(&roughRegion, with: .empty)]).bands)
    }
}
