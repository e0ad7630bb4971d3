/// Big-endian binary output. Each writer takes a number's low bits, which serves signed and unsigned fields alike.
struct Bytes {
    private(set) var values: [UInt8] = []

    init(_ build: (inout Bytes) -> Void = { _ in }) { build(&self) }

    var count: Int { values.count }

    /// Writes 8 bits.
    mutating func byte(_ number: Int) {
        // Most tables are small, and would otherwise grow several times.
        if values.isEmpty { values.reserveCapacity(256) }
        values.append(UInt8(truncatingIfNeeded: number))
    }

    /// Writes 16 bits.
    mutating func short(_ number: Int) {
        byte(number >> 8)
        byte(number)
    }

    /// Writes 32 bits.
    mutating func long(_ number: Int) {
        short(number >> 16)
        short(number)
    }

    mutating func zeros(_ count: Int) { values += repeatElement(0, count: count) }
    mutating func append(_ bytes: some Sequence<UInt8>) { values += bytes }

    /// Writes a version as two 16-bit numbers, of which the minor one is 0.
    mutating func version(major: Int) {
        short(major)
        short(0)
    }
}

extension Int {
    /// The length once it is padded to a multiple of four bytes, as tables and glyphs are.
    var paddedToFour: Int { (self + 3) / 4 * 4 }
}
