import GlyphPixels

/// The colours in some frames, counted apart for smooth areas and for edges.
struct ColorCensus: Sendable {
    /// Which rows of an area are counted.
    struct Rows {
        static let all = Rows(widestStep: 1)
        /// A wider step could pass over a whole line of small text.
        static let sparse = Rows(widestStep: 7)

        /// A larger area has rows skipped, so that about this many of its pixels are counted.
        private static let sampleSize = 25_000

        let widestStep: Int
        /// Different turns start on different rows.
        var turn = 0

        fileprivate func step(in area: Region) -> Int { min(1 + area.area / Self.sampleSize, widestStep) }
    }

    /// How many pixels have one colour, which is not clear.
    struct Tally {
        var color = Pixel.clear
        /// Whether the colour covers more than the rim of an edge or the inside of a thin line.
        var isBroad = false
        var smooth = 0
        var edges = 0
    }

    /// A hash table, in which a free slot has the clear colour. A `Dictionary` would take several times as long.
    private var slots = [Tally](repeating: Tally(), count: 1 << 10)
    private var colorCount = 0

    /// In an order that means nothing, but is the same on every run.
    var tallies: [Tally] { slots.filter { $0.color.bits != 0 } }

    /// The colours of the background, with each pixel counted `weight` times.
    init(scenery: Surface, rows: Rows, weight: Int) {
        count(scenery.region, of: scenery, over: nil, rows: rows, weight: weight)
    }

    /// The colours in which a part of a frame differs from the background.
    init(_ part: Surface, over scenery: Surface, rows: Rows) {
        count(part.changes(from: scenery), of: part, over: scenery, rows: rows, weight: 1)
    }

    mutating func add(_ other: ColorCensus) {
        for tally in other.slots where tally.color != .clear {
            let slot = slot(of: tally.color)
            slots[slot].smooth += tally.smooth
            slots[slot].edges += tally.edges
            if tally.isBroad { slots[slot].isBroad = true }
        }
    }

    /// Each count is scaled up for the rows that are skipped.
    private mutating func count(
        _ area: Region, of surface: Surface, over scenery: Surface?, rows: Rows, weight: Int
    ) {
        let rowStep = rows.step(in: area)
        let firstRow = area.rows.lowerBound + rows.turn % rowStep
        surface.withNeighbours { pixels in
            for y in stride(from: firstRow, to: area.rows.upperBound, by: rowStep) {
                var index = surface.region.index(area.columns.lowerBound, y)
                let rowEnd = index + area.columns.count
                while index < rowEnd {
                    // A run of one colour is counted at once, and judged by its middle.
                    let pixel = pixels[index]
                    let length = pixels.lengthOfRun(at: index, atMost: rowEnd &- index)
                    let middle = index &+ length &>> 1
                    index &+= length
                    let x = area.columns.upperBound &- (rowEnd &- middle)
                    guard pixel.bits != 0, pixel.bits != scenery?[x, y].bits else { continue }
                    let count = length &* rowStep &* weight
                    let slot = slot(of: pixel)
                    if pixels.isEdge(at: middle) {
                        slots[slot].edges &+= count
                    } else {
                        slots[slot].smooth &+= count
                        if !slots[slot].isBroad { slots[slot].isBroad = pixels.isFarFromEdges(at: middle) }
                    }
                }
            }
        }
    }

    /// The place of a colour's tally, which is added if there is none.
    @inline(__always)
    private mutating func slot(of color: Pixel) -> Int {
        let slot = search(for: color)
        return slots[slot].color.bits != 0 ? slot : insert(color)
    }

    /// The slot that has a colour, or the free one that it would get.
    @inline(__always)
    private func search(for color: Pixel) -> Int {
        var slot = color.hash(bits: slots.count.trailingZeroBitCount)
        while slots[slot].color.bits != color.bits, slots[slot].color.bits != 0 {
            slot = (slot &+ 1) & (slots.count &- 1)
        }
        return slot
    }

    private mutating func insert(_ color: Pixel) -> Int {
        if 3 * colorCount > slots.count {
            let old = exchange(&slots, with: Array(repeating: Tally(), count: 4 * slots.count))
            for tally in old where tally.color != .clear { slots[search(for: tally.color)] = tally }
        }
        let slot = search(for: color)
        slots[slot].color = color
        colorCount += 1
        return slot
    }
}

extension Pixel {
    /// Fibonacci hashing: the top bits of a product with 2⁶⁴ divided by the golden ratio.
    @inline(__always)
    func hash(bits count: Int) -> Int {
        Int(truncatingIfNeeded: (UInt64(bits) &* 0x9E37_79B9_7F4A_7C15) &>> (64 &- count))
    }
}
