import GlyphPixels

/// The part of a frame that has changed, as a WebP or an APNG stores it.
struct PicturePatch: Sendable {
    let picture: StoredPicture
    /// Whether it is laid over the frame before. If not, it replaces its region.
    var isBlended = false
    /// Which pixels are to show; `nil` for all. The others keep their colours, which helps a lossy coding.
    var shownPixels: [Bool]?
}

extension Region {
    /// The left and top edges of a WebP's frame must be even.
    var withEvenOrigin: Region {
        Region(
            columns: (columns.lowerBound & ~1)..<columns.upperBound,
            rows: (rows.lowerBound & ~1)..<rows.upperBound)
    }
}
