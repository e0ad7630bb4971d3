/// Big-endian binary output.
struct Bytes {
    private(set) var values: [UInt8] = []

    init(_ build: (inout Bytes) -> Void = { _ in }) { build(&self) }

    var count: Int { values.count }

    /// Each value's low 8 bits.
    mutating func byte(_ numbers: Int...) { for number in numbers { append(number, size: 1) } }
    /// Each value's low 16 bits, which serves signed and unsigned fields alike.
    mutating func short(_ numbers: Int...) { for number in numbers { append(number, size: 2) } }
    mutating func long(_ numbers: Int...) { for number in numbers { append(number, size: 4) } }
    mutating func zeros(_ count: Int) { values += repeatElement(0, count: count) }
    mutating func append(_ bytes: some Sequence<UInt8>) { values += bytes }

    private mutating func append(_ number: Int, size: Int) {
        // Most tables are small, and would otherwise grow several times.
        if values.isEmpty { values.reserveCapacity(128) }
        for index in (0..<size).reversed() { values.append(UInt8(truncatingIfNeeded: number >> (8 * index))) }
    }
}
