/// A 64-bit FNV-1a hash of content. Unlike `Hasher`, it is the same on every run and machine.
package struct Fingerprint: Hashable, Sendable {
    private static let offsetBasis: UInt64 = 0xCBF2_9CE4_8422_2325
    private static let prime: UInt64 = 0x100_0000_01B3
    /// 2⁶⁴ divided by the golden ratio. Multiplying by it spreads each bit over all higher ones.
    private static let goldenRatio: UInt64 = 0x9E37_79B9_7F4A_7C15

    private var state = offsetBasis

    package init() {}

    package init(_ bytes: [UInt8]) { bytes.withUnsafeBufferPointer { combine($0) } }

    private mutating func combine(_ bytes: UnsafeBufferPointer<UInt8>) {
        for byte in bytes { state = (state ^ UInt64(byte)) &* Self.prime }
        // With the length, "ab" then "c" differs from "a" then "bc".
        state = (state ^ UInt64(bytes.count)) &* Self.prime
    }

    package mutating func combine(_ text: String) {
        var text = text
        text.withUTF8 { combine($0) }
    }

    /// Passes over carriage returns, which Git and editors add and remove unasked.
    mutating func combine(withAnyLineEnds bytes: ArraySlice<UInt8>) {
        bytes.withUnsafeBufferPointer { bytes in
            for byte in bytes where byte != 0x0D { state = (state ^ UInt64(byte)) &* Self.prime }
        }
    }

    /// `length` lower-case letters and digits, 12 at most.
    package func text(length: Int) -> String {
        let mixed = (state ^ (state >> 32)) &* Self.goldenRatio
        // With its top bit set, the number always has 13 digits in base 36.
        let fullWidth = (mixed >> 1) | (1 << 63)
        return String(String(fullWidth, radix: 36).suffix(length))
    }
}
