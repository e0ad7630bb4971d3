/// How much of each pixel of a region a shape covers, from 0 to 255.
struct Coverage {
    let region: Region
    var levels: [UInt8]

    static let empty = Coverage(region: .empty, levels: [])

    subscript(x: Int, y: Int) -> UInt32 { UInt32(levels[region.index(x, y)]) }

    /// Takes in what another covers, whose region lies within this one's.
    mutating func add(_ other: Coverage) {
        for y in other.region.rows {
            for x in other.region.columns {
                let index = region.index(x, y)
                levels[index] = max(levels[index], UInt8(other[x, y]))
            }
        }
    }
}
