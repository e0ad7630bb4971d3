import GlyphPixels

/// What the viewer of a GIF sees, as the patches arrive.
struct Screen {
    /// Indices that are worked on at once.
    private typealias Block = SIMD16<UInt8>

    /// The palette index of each pixel.
    private(set) var shown: [UInt8]
    /// The index after the palette's last colour. In a patch it leaves a pixel as it is.
    let transparent: UInt8
    private let frame: Region
    private let mayHaveClearPixels: Bool
    /// What the last patch covered; `nil` before the first.
    private var lastRegion: Region?

    init(frame: Region, palette: Palette, mayHaveClearPixels: Bool) {
        self.frame = frame
        self.mayHaveClearPixels = mayHaveClearPixels
        transparent = palette.transparent
        shown = Array(repeating: transparent, count: frame.area)
    }

    var isBlank: Bool { lastRegion == nil }

    /// Clears whatever must be, for the pixels that are clear in the next frame to be so, and returns that region.
    ///
    /// A patch cannot make a pixel clear. Only the patch before can be taken away, with all of its rectangle.
    mutating func clear(among changes: [Stretch], of next: Surface) -> Region {
        guard mayHaveClearPixels, let lastRegion else { return .empty }
        var stale = RegionBuilder()
        for stretch in changes {
            let start = frame.index(0, stretch.y)
            for x in stretch.columns where next.pixels[start + x].bits == 0 && shown[start + x] != transparent
            {
                stale.add(left: x, right: x + 1, inRow: stretch.y)
            }
        }
        guard !stale.region.isEmpty else { return .empty }
        let cleared = stale.region.union(lastRegion)
        for y in cleared.rows {
            let start = frame.index(cleared.columns.lowerBound, y)
            shown.replaceSubrange(
                start..<start + cleared.columns.count,
                with: repeatElement(transparent, count: cleared.columns.count))
        }
        return cleared
    }

    /// The region that a patch must have if those pixels change; `nil` if there need be none.
    func regionOfPatch(changing changed: Region, afterClearing cleared: Region) -> Region? {
        // Some programs take the size of the picture from its first frame.
        if isBlank { return frame }
        if !changed.isEmpty { return changed }
        return cleared.isEmpty
            ? nil : Region(columns: cleared.columns.prefix(1), rows: cleared.rows.prefix(1))
    }

    mutating func show(_ patch: Patch) {
        let region = patch.region
        lastRegion = region
        let width = region.columns.count
        let transparents = Block(repeating: transparent)
        let blockSize = Block.scalarCount
        shown.withUnsafeMutableBytes { [frame, transparent] shown in
            patch.indices.withUnsafeBytes { indices in
                for y in region.rows {
                    let from = region.index(region.columns.lowerBound, y)
                    let to = frame.index(region.columns.lowerBound, y)
                    var x = 0
                    while x &+ blockSize <= width {
                        let new = indices.loadUnaligned(fromByteOffset: from &+ x, as: Block.self)
                        let old = shown.loadUnaligned(fromByteOffset: to &+ x, as: Block.self)
                        shown.storeBytes(
                            of: new.replacing(with: old, where: new .== transparents), toByteOffset: to &+ x,
                            as: Block.self)
                        x &+= blockSize
                    }
                    for x in x..<width where indices[from &+ x] != transparent {
                        shown[to &+ x] = indices[from &+ x]
                    }
                }
            }
        }
    }
}
