/// The palette indices that may stand for each pixel of a region.
struct ChoiceGrid: Sendable {
    /// Pixels side by side in one row.
    struct Stretch {
        let y: Int
        var columns: Range<Int>
    }

    let region: Region
    var best: [UInt8]
    /// The same as `best`, except for a pixel that lies on an edge and has another near colour.
    var second: [UInt8]

    init(_ region: Region) {
        self.region = region
        best = Array(repeating: 0, count: region.area)
        second = Array(repeating: 0, count: region.area)
    }

    /// Takes the choices of a part that lies within this grid.
    mutating func update(with part: ChoiceGrid) {
        best.copy(part.region, from: part.best, covering: part.region, to: region)
        second.copy(part.region, from: part.second, covering: part.region, to: region)
    }

    /// The pixels of an area whose index in `shown` is neither of their choices, from the top down.
    ///
    /// - Parameter longestGap: A stretch goes on over this many pixels that are right.
    func wrongStretches(in area: Region, shown: [UInt8], longestGap: Int) -> [Stretch] {
        var stretches: [Stretch] = []
        for y in area.rows {
            for x in stride(from: area.columns.lowerBound, to: area.columns.upperBound, by: EightBytes.count)
            {
                let place = region.index(x, y)
                let indices = EightBytes(shown, at: place)
                let notBest = indices.differences(from: EightBytes(best, at: place))
                let notSecond = indices.differences(from: EightBytes(second, at: place))
                guard let offsets = notBest.intersection(notSecond).range(within: area.columns.upperBound - x)
                else { continue }
                let wrong = x + offsets.lowerBound..<x + offsets.upperBound
                if let last = stretches.last, last.y == y,
                    wrong.lowerBound - last.columns.upperBound <= longestGap
                {
                    stretches[stretches.count - 1].columns = last.columns.lowerBound..<wrong.upperBound
                } else {
                    stretches.append(Stretch(y: y, columns: wrong))
                }
            }
        }
        return stretches
    }
}

/// Bytes in one word, the first lowest, which are compared all at once.
private struct EightBytes {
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
