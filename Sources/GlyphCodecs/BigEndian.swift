extension Int {
    init(bigEndianBytes bytes: some Sequence<UInt8>) {
        self = bytes.reduce(0) { number, byte in (number << 8) | Int(byte) }
    }

    /// The lowest `count` bytes, the most significant first.
    func bigEndianBytes(count: Int) -> [UInt8] {
        (0..<count).reversed().map { index in UInt8(truncatingIfNeeded: self >> (8 * index)) }
    }
}
