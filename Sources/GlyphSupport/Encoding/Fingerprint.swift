/// A 64-bit FNV-1a hash of content. Unlike `Hasher`, it is the same on every run and machine.
package struct Fingerprint: Hashable, Sendable {
    private var state: UInt64 = 0xCBF2_9CE4_8422_2325

    package init() {}

    package init(_ bytes: [UInt8]) { bytes.withUnsafeBufferPointer { combine($0) } }

    private mutating func combine(_ bytes: UnsafeBufferPointer<UInt8>) {
        for byte in bytes { state = (state ^ UInt64(byte)) &* 0x100_0000_01B3 }
        state = (state ^ UInt64(bytes.count)) &* 0x100_0000_01B3
    }

    package mutating func combine(_ text: String) {
        var text = text
        text.withUTF8 { combine($0) }
    }

    /// `length` lower-case letters and digits, 12 at most.
    package func text(length: Int) -> String {
        let mixed = (state ^ state >> 32) &* 0x9E37_79B9_7F4A_7C15
        return String(String(mixed >> 1 | 1 << 63, radix: 36).suffix(length))
    }
}
