import GlyphPixels

extension Surface {
    @inline(__always)
    func withNeighbours(_ body: (Neighbours) -> Void) {
        pixels.withUnsafeBufferPointer { body(Neighbours(pixels: $0, width: region.columns.count)) }
    }
}

/// The pixels of a surface, each of which can be judged by those around it.
struct Neighbours {
    /// How far the pixels on two sides of an edge must differ, in levels of 255.
    private static let edgeContrast: UInt8 = 28
    /// The most by which a colour that changes slowly does so over two pixels.
    private static let gentleContrast: UInt8 = 8

    fileprivate let pixels: UnsafeBufferPointer<Pixel>
    fileprivate let width: Int

    subscript(index: Int) -> Pixel { pixels[index] }

    /// Whether the pixel at `index` lies on a sharp edge, where the eye forgives a colour that is a little off.
    @inline(__always)
    func isEdge(at index: Int) -> Bool { differsAround(index, byMoreThan: Int(Self.edgeContrast)) }

    /// Whether the pixels on two sides of the one at `index` differ by more than some levels.
    @inline(__always)
    func differsAround(_ index: Int, byMoreThan contrast: Int) -> Bool {
        guard hasNeighbours(index, atDistance: 1) else { return false }
        let (before, after) = sides(of: index)
        return Self.excess(of: before, after, over: UInt8(clamping: contrast)) != 0
    }

    /// Whether the pixel at `index` is part way between the two sides of a sharp edge, and so belongs to neither.
    @inline(__always)
    func isBlended(at index: Int) -> Bool {
        guard hasNeighbours(index, atDistance: 1) else { return false }
        let own = pixels[index].bits
        let (before, after) = sides(of: index)
        let excess = Self.excess(of: before, after, over: Self.edgeContrast)
        guard excess != 0 else { return false }
        let sharpness = unsafeBitCast(excess, to: SIMD2<UInt32>.self)
        // Each `min` is 0 unless the edge is sharp and the pixel differs from both sides. An `&&` would branch.
        let across = min(sharpness.x, min(own ^ before.x, own ^ after.x))
        let down = min(sharpness.y, min(own ^ before.y, own ^ after.y))
        return across | down != 0
    }

    /// Whether the pixel at `index` lies where the colour changes so slowly that a step in it would show as a band.
    func isFarFromEdges(at index: Int) -> Bool {
        let reach = 2
        guard hasNeighbours(index, atDistance: reach) else { return false }
        func isNear(_ step: Int) -> Bool {
            let around = SIMD2(pixels[index - step].bits, pixels[index + step].bits)
            return Self.excess(of: around, SIMD2(repeating: pixels[index].bits), over: Self.gentleContrast)
                == 0
        }
        return isNear(reach) && isNear(reach * width)
    }

    /// How many pixels in a row have the colour of the one at `index`.
    @inline(__always)
    func lengthOfRun(at index: Int, atMost limit: Int) -> Int {
        guard limit > 1, pixels[index &+ 1].bits == pixels[index].bits else { return 1 }
        return UnsafeRawBufferPointer(pixels).countWords(
            from: index, equalTo: pixels[index].bits, atMost: limit)
    }

    /// The pixels to the left and above, and those to the right and below.
    @inline(__always)
    private func sides(of index: Int) -> (before: SIMD2<UInt32>, after: SIMD2<UInt32>) {
        let before = SIMD2(pixels[index &- 1].bits, pixels[index &- width].bits)
        let after = SIMD2(pixels[index &+ 1].bits, pixels[index &+ width].bits)
        return (before, after)
    }

    @inline(__always)
    private func hasNeighbours(_ index: Int, atDistance distance: Int) -> Bool {
        index >= distance &* width && index &+ distance &* width < pixels.count
    }

    /// For each of two pairs of pixels, 32 bits that are 0 unless some channel differs by more than `limit`.
    @inline(__always)
    private static func excess(of first: SIMD2<UInt32>, _ second: SIMD2<UInt32>, over limit: UInt8) -> UInt64
    {
        @inline(__always) func channels(_ pixels: SIMD2<UInt32>) -> SIMD8<Int16> {
            let bytes = unsafeBitCast(pixels, to: UInt64.self)
            let evenBytes: UInt64 = 0x00FF_00FF_00FF_00FF
            return unsafeBitCast(SIMD2(bytes & evenBytes, (bytes >> 8) & evenBytes), to: SIMD8<Int16>.self)
        }
        let excess = unsafeBitCast(
            (channels(first) &- channels(second)).excess(over: Int16(limit)), to: SIMD2<UInt64>.self)
        return excess.x | excess.y
    }
}

extension SIMD8<Int16> {
    /// All bits are set for a number that is further than `limit` from 0, and none for any other.
    @inline(__always)
    func excess(over limit: Int16) -> Self { ((limit &- self) | (limit &+ self)) &>> 15 }
}
