extension Array where Element: BitwiseCopyable {
    /// Copies the values for an area between two arrays that hold a value for each pixel of a region around it.
    mutating func copy(
        _ area: Region, from source: [Element], covering sourceRegion: Region, to region: Region
    ) {
        guard !area.isEmpty else { return }
        let width = area.columns.count
        for y in area.rows {
            let from = sourceRegion.index(area.columns.lowerBound, y)
            let to = region.index(area.columns.lowerBound, y)
            source[from..<from + width].withUnsafeBytes { row in
                withUnsafeMutableBufferPointer { values in
                    UnsafeMutableRawBufferPointer(
                        UnsafeMutableBufferPointer(rebasing: values[to..<to + width])
                    )
                    .copyMemory(from: row)
                }
            }
        }
    }
}
