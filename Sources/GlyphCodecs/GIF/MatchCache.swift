import GlyphPixels

/// Remembers the matches of recent colours.
struct MatchCache {
    /// The bits in an index into `matches`.
    private static let indexBits = 14

    private let palette: Palette
    private var matches: [Palette.Match]

    init(_ palette: Palette) {
        self.palette = palette
        matches = Array(repeating: palette.match(for: .clear), count: 1 << Self.indexBits)
    }

    mutating func match(for color: Pixel) -> Palette.Match {
        // Fibonacci hashing: the top bits of a product with 2³² divided by the golden ratio.
        let slot = Int((color.bits &* 0x9E37_79B1) >> (32 - Self.indexBits))
        if matches[slot].color != color { matches[slot] = palette.match(for: color) }
        return matches[slot]
    }
}
