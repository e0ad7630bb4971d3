/// Finds the smallest region around some runs of pixels, which are added from the top down.
struct RegionBuilder {
    private(set) var left = Int.max
    /// Just past the rightmost pixel.
    private(set) var right = 0
    private var top = Int.max
    private var bottom = 0

    var region: Region { top < bottom ? Region(columns: left..<right, rows: top..<bottom) : .empty }

    mutating func add(left: Int, right: Int, inRow y: Int) {
        self.left = min(self.left, left)
        self.right = max(self.right, right)
        top = min(top, y)
        bottom = y + 1
    }
}
