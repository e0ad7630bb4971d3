/// The `cmap` table for characters that, in rising order, map to glyphs 1, 2, 3 and so on.
struct CharacterMap {
    /// Runs of consecutive characters, each with the glyph of its first.
    private var runs: [(characters: ClosedRange<Int>, glyph: Int)] = []

    init(_ characters: [Int]) {
        for (index, character) in characters.enumerated() {
            if let last = runs.last?.characters, last.upperBound + 1 == character, character != 0x10000 {
                runs[runs.count - 1].characters = last.lowerBound...character
            } else {
                runs.append((character...character, index + 1))
            }
        }
    }

    var table: Bytes {
        // Format 4 is the one that every system reads, but it has 16-bit characters and a 16-bit length.
        let basic = Array(runs.prefix { $0.characters.upperBound < 0xFFFF }.prefix(8000))
        let subtables = [(1, format4(basic))] + (basic.count < runs.count ? [(10, format12)] : [])
        return Bytes { table in
            table.short(0, subtables.count)
            var offset = 4 + 8 * subtables.count
            for (encoding, subtable) in subtables {
                table.short(3, encoding)
                table.long(offset)
                offset += subtable.count
            }
            for (_, subtable) in subtables { table.append(subtable.values) }
        }
    }

    private func format4(_ runs: [(characters: ClosedRange<Int>, glyph: Int)]) -> Bytes {
        let segments = runs + [(0xFFFF...0xFFFF, 0)]
        let power = Int.bitWidth - 1 - segments.count.leadingZeroBitCount
        return Bytes { table in
            table.short(4, 16 + 8 * segments.count, 0)
            table.short(2 * segments.count, 2 << power, power, 2 * segments.count - 2 << power)
            for segment in segments { table.short(segment.characters.upperBound) }
            table.short(0)
            for segment in segments { table.short(segment.characters.lowerBound) }
            for segment in segments { table.short(segment.glyph - segment.characters.lowerBound) }
            table.zeros(2 * segments.count)
        }
    }

    private var format12: Bytes {
        Bytes { table in
            table.short(12, 0)
            table.long(16 + 12 * runs.count, 0, runs.count)
            for run in runs { table.long(run.characters.lowerBound, run.characters.upperBound, run.glyph) }
        }
    }
}
