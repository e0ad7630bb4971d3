/// Bytes in one word, the first lowest, which are compared all at once.
struct EightBytes {
    /// Some of the eight places. The top bit of each one's byte is set.
    struct Places {
        let bits: UInt64

        func intersection(_ other: Places) -> Places { Places(bits: bits & other.bits) }

        /// From the first to the last, of those before `limit`.
        func range(within limit: Int) -> Range<Int>? {
            let kept = limit < EightBytes.count ? bits & ~(.max &<< (8 &* limit)) : bits
            guard kept != 0 else { return nil }
            return kept.trailingZeroBitCount / 8..<EightBytes.count - kept.leadingZeroBitCount / 8
        }
    }

    static let count = 8

    private let word: UInt64

    /// Past the end of the array, the bytes are zero.
    @inline(__always)
    init(_ bytes: [UInt8], at start: Int) {
        guard start &+ Self.count <= bytes.count else {
            word = bytes[start...].reversed().reduce(0) { $0 << 8 | UInt64($1) }
            return
        }
        word = bytes.withUnsafeBytes { $0.loadUnaligned(fromByteOffset: start, as: UInt64.self) }.littleEndian
    }

    func differences(from other: EightBytes) -> Places {
        let lowBits: UInt64 = 0x7F7F_7F7F_7F7F_7F7F
        let difference = word ^ other.word
        // The sum carries into a byte's top bit if any lower bit is set.
        return Places(bits: (((difference & lowBits) &+ lowBits) | difference) & ~lowBits)
    }
}

extension UnsafeRawBufferPointer {
    /// How many words of 32 bits in a row equal `word`. The buffer holds at least `start + limit` words.
    @inline(__always)
    func countWords(from start: Int, equalTo word: UInt32, atMost limit: Int) -> Int {
        let twoWords = UInt64(word) &* 0x1_0000_0001
        func difference(at index: Int) -> UInt64 {
            loadUnaligned(fromByteOffset: index &* 4, as: UInt64.self) ^ twoWords
        }
        let end = start + limit
        var index = start
        // Four words at a time. Where they differ, the lowest bit that does so tells which word it is.
        while index &+ 4 <= end {
            let (first, second) = (
                difference(at: index).littleEndian, difference(at: index &+ 2).littleEndian
            )
            if first | second != 0 {
                let equalBits = first.trailingZeroBitCount &+ (first == 0 ? second.trailingZeroBitCount : 0)
                return index &- start &+ equalBits &>> 5
            }
            index &+= 4
        }
        while index < end, load(fromByteOffset: index &* 4, as: UInt32.self) == word { index &+= 1 }
        return index - start
    }
}
