extension [Region] {
    /// Regions that hold all of these and share no row, from the top down.
    ///
    /// So a wave along the top of a frame and a word in its middle are drawn with nothing between them.
    package var bands: [Region] {
        var bands: [Region] = []
        for region in filter({ !$0.isEmpty }).sorted(by: { $0.rows.lowerBound < $1.rows.lowerBound }) {
            if let last = bands.last, region.rows.lowerBound <= last.rows.upperBound {
                bands[bands.count - 1] = last.union(region)
            } else {
                bands.append(region)
            }
        }
        return bands
    }
}
