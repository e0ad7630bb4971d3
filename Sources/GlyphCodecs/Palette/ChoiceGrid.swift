import GlyphPixels

/// The palette indices that may stand for each pixel of the latest frame.
struct ChoiceGrid {
    let region: Region
    var best: [UInt8]
    /// The same as `best`, except where another colour would look as right.
    var second: [UInt8]

    init(_ region: Region, filledWith index: UInt8) {
        self.region = region
        best = Array(repeating: index, count: region.area)
        second = best
    }

    /// The pixels of an area whose index in `shown` is neither of their choices, from the top down.
    ///
    /// - Parameter longestGap: A stretch goes on over this many pixels that are right.
    func wrongStretches(in area: Region, shown: [UInt8], longestGap: Int) -> [Stretch] {
        stretches(in: area, longestGap: longestGap) { start in
            let indices = EightBytes(shown, at: start)
            let notBest = indices.differences(from: EightBytes(best, at: start))
            return notBest.intersection(indices.differences(from: EightBytes(second, at: start)))
        }
    }

    /// Stretches that hold each pixel of an area which has two choices.
    func stretchesWithChoice(in area: Region) -> [Stretch] {
        stretches(in: area, longestGap: 0) {
            EightBytes(best, at: $0).differences(from: EightBytes(second, at: $0))
        }
    }

    @inline(__always)
    private func stretches(in area: Region, longestGap: Int, of places: (_ start: Int) -> EightBytes.Places)
        -> [Stretch]
    {
        var stretches: [Stretch] = []
        for y in area.rows {
            for x in stride(from: area.columns.lowerBound, to: area.columns.upperBound, by: EightBytes.count)
            {
                guard let offsets = places(region.index(x, y)).range(within: area.columns.upperBound - x)
                else { continue }
                stretches.add(
                    x + offsets.lowerBound..<x + offsets.upperBound, inRow: y, longestGap: longestGap)
            }
        }
        return stretches
    }
}
