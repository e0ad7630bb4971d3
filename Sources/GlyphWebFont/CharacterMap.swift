/// The `cmap` table for characters that, in rising order, map to glyphs 1, 2, 3 and so on.
struct CharacterMap {
    /// Consecutive characters that map to consecutive glyphs.
    private struct Run {
        let first: Int
        var last: Int
        let firstGlyph: Int
    }

    private struct Subtable {
        let encoding: WindowsPlatform.Encoding
        let data: Bytes
    }

    /// The last character of the Basic Multilingual Plane, and of every subtable of format 4.
    private static let lastBasicCharacter = 0xFFFF
    /// At 8 bytes a run, this many still fit format 4's 16-bit length.
    private static let mostBasicRuns = 8000

    private var runs: [Run] = []

    init(_ characters: [Int]) {
        for (index, character) in characters.enumerated() {
            let leavesBasicPlane = character == Self.lastBasicCharacter + 1
            if runs.last?.last == character - 1, !leavesBasicPlane {
                runs[runs.count - 1].last = character
            } else {
                runs.append(Run(first: character, last: character, firstGlyph: index + 1))
            }
        }
    }

    var table: Bytes {
        // Every system reads format 4. Format 12 is added only for what that cannot hold.
        let basicRuns = Array(runs.prefix { $0.last < Self.lastBasicCharacter }.prefix(Self.mostBasicRuns))
        var subtables = [Subtable(encoding: .basicPlane, data: format4(basicRuns))]
        if basicRuns.count < runs.count { subtables.append(Subtable(encoding: .allPlanes, data: format12)) }
        let headerSize = 4
        let recordSize = 8
        return Bytes { table in
            table.short(0)  // version
            table.short(subtables.count)
            var offset = headerSize + recordSize * subtables.count
            for subtable in subtables {
                table.short(WindowsPlatform.identifier)
                table.short(subtable.encoding.rawValue)
                table.long(offset)
                offset += subtable.data.count
            }
            for subtable in subtables { table.append(subtable.data.values) }
        }
    }

    private func format4(_ runs: [Run]) -> Bytes {
        let finalSegment = Run(first: Self.lastBasicCharacter, last: Self.lastBasicCharacter, firstGlyph: 0)
        let segments = runs + [finalSegment]
        // Hints for a binary search: the largest power of two within the count, as an exponent and doubled.
        let entrySelector = Int.bitWidth - 1 - segments.count.leadingZeroBitCount
        let searchRange = 2 << entrySelector
        return Bytes { table in
            table.short(4)  // format
            table.short(16 + 8 * segments.count)  // length
            table.short(0)  // language
            table.short(2 * segments.count)  // segCountX2
            table.short(searchRange)
            table.short(entrySelector)
            table.short(2 * segments.count - searchRange)  // rangeShift
            for segment in segments { table.short(segment.last) }
            table.short(0)  // reservedPad
            for segment in segments { table.short(segment.first) }
            for segment in segments { table.short(segment.firstGlyph - segment.first) }
            table.zeros(2 * segments.count)  // idRangeOffset
        }
    }

    private var format12: Bytes {
        Bytes { table in
            table.short(12)  // format
            table.short(0)  // reserved
            table.long(16 + 12 * runs.count)  // length
            table.long(0)  // language
            table.long(runs.count)
            for run in runs {
                table.long(run.first)
                table.long(run.last)
                table.long(run.firstGlyph)
            }
        }
    }
}
