import GlyphPixels

/// The palette indices that may stand for each pixel of a region.
struct ChoiceGrid: Sendable {
    /// Pixels side by side in one row.
    struct Stretch {
        let y: Int
        var columns: Range<Int>
    }

    /// Sets the choices of a grid in order, from its top left.
    struct Writer {
        fileprivate let bests, seconds: UnsafeMutableBufferPointer<UInt8>
        fileprivate var place = 0
        var lacksAColor = false

        @inline(__always)
        mutating func add(best: UInt8, second: UInt8, count: Int) {
            let places = place..<place + count
            if count == 1 {
                bests[place] = best
                seconds[place] = second
            } else {
                UnsafeMutableBufferPointer(rebasing: bests[places]).update(repeating: best)
                UnsafeMutableBufferPointer(rebasing: seconds[places]).update(repeating: second)
            }
            place = places.upperBound
        }
    }

    static let empty = ChoiceGrid(.empty) { _ in }

    let region: Region
    private(set) var best: [UInt8]
    /// The same as `best`, except for a pixel that lies on an edge and has another near colour.
    private(set) var second: [UInt8]
    /// Whether the palette has nothing like the colour of some pixel.
    let lacksAColor: Bool

    /// - Parameter write: It adds a choice for each pixel of the region, and no more.
    init(_ region: Region, write: (inout Writer) -> Void) {
        self.region = region
        var best = [UInt8](repeating: 0, count: region.area)
        var second = [UInt8](repeating: 0, count: region.area)
        lacksAColor = best.withUnsafeMutableBufferPointer { bests in
            second.withUnsafeMutableBufferPointer { seconds in
                var writer = Writer(bests: bests, seconds: seconds)
                write(&writer)
                return writer.lacksAColor
            }
        }
        self.best = best
        self.second = second
    }

    /// Leaves each pixel only its best choice.
    mutating func dropSecondChoices() { second = best }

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
                let places = wrongPlaces(from: region.index(x, y), shown: shown)
                guard let offsets = places.range(within: area.columns.upperBound - x) else { continue }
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

    @inline(__always)
    private func wrongPlaces(from start: Int, shown: [UInt8]) -> EightBytes.Places {
        let indices = EightBytes(shown, at: start)
        let notBest = indices.differences(from: EightBytes(best, at: start))
        let notSecond = indices.differences(from: EightBytes(second, at: start))
        return notBest.intersection(notSecond)
    }
}
