/// How much of each pixel of a region a shape covers, from 0 to 255.
struct Coverage {
    let region: Region
    var levels: [UInt8]

    static let empty = Coverage(region: .empty, levels: [])

    subscript(x: Int, y: Int) -> UInt32 { UInt32(levels[region.index(x, y)]) }

    /// What this or `other` covers. Both must have the same region.
    func union(_ other: Coverage) -> Coverage {
        Coverage(region: region, levels: zip(levels, other.levels).map(max))
    }
}
