/// Random numbers that depend only on a seed and an index, and so are the same on every machine.
package struct Noise: Hashable, Sendable {
    private let seed: Int

    package init(seed: Int) { self.seed = seed }

    /// A number in 0…1.
    package subscript(index: Int) -> Double {
        // Two large odd numbers spread neighbouring inputs over all 64 bits.
        var bits =
            UInt64(truncatingIfNeeded: index) &+ UInt64(truncatingIfNeeded: seed) &* 0x9E37_79B9_7F4A_7C15
        for _ in 0..<3 { bits = (bits ^ bits >> 31) &* 0xD6E8_FEB8_6659_FD93 }
        // A `Double` holds 53 bits.
        return Double(bits >> 11) / Double(1 << 53)
    }
}
