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
