import GlyphPixels

/// Finds the patches of a photo. Each lossy coding of it differs a little, so what has not changed is left clear, and
/// cannot crawl.
struct LossyPatchFinder {
    /// The colour of a letter bleeds into the pixels beside it, so these are sent again with it, or they would stay
    /// behind as a trail.
    private static let bleed = 2
    /// Whole squares of this many pixels a side are sent, as an outline of any other shape would cost many bytes.
    private static let side = 8

    private var current = CurrentFrame()

    mutating func patch(to drawn: FramePipeline.DrawnFrame) -> PicturePatch? {
        let changes = current.update(with: drawn.parts)
        guard !changes.isEmpty else { return nil }
        let frame = current.surface
        let region = squares(around: changes.region)
        let picture = StoredPicture.full(frame.cropped(to: region))
        // Only an opaque colour hides what it is laid over.
        let mayBlend = changes.allSatisfy { stretch in
            stretch.columns.allSatisfy { frame[$0, stretch.y].alpha == 255 }
        }
        guard drawn.index > 0, mayBlend else { return PicturePatch(picture: picture) }

        var isShown = [Bool](repeating: false, count: region.area)
        for area in Set(changes.map { squares(around: $0.region) }) {
            for y in area.rows {
                for x in area.columns { isShown[region.index(x, y)] = frame[x, y].alpha == 255 }
            }
        }
        return PicturePatch(picture: picture, isBlended: true, shownPixels: isShown)
    }

    private func squares(around changed: Region) -> Region {
        changed.outset(by: Self.bleed).shrunk(by: Self.side).enlarged(by: Self.side).intersection(
            current.surface.region)
    }
}
