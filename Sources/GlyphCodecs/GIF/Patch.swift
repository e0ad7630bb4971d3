import GlyphPixels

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
