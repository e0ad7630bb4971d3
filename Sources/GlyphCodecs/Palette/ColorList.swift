import GlyphPixels

/// Colours that can be searched quickly for a near one.
struct ColorList {
    /// The channels of two colours.
    private typealias Pair = SIMD8<Int16>

    private(set) var colors: [Pixel] = []
    private var pairs: [Pair] = []

    mutating func append(_ color: Pixel) {
        if colors.count.isMultiple(of: 2) {
            pairs.append(Self.channels(of: color))
        } else {
            pairs[pairs.count - 1].highHalf = Self.channels(of: color).highHalf
        }
        colors.append(color)
    }

    /// Whether some colour is within `tolerance` of this one in every channel.
    func hasColor(within tolerance: Int, of color: Pixel) -> Bool {
        let wanted = Self.channels(of: color)
        let limit = Int16(min(tolerance, 255))
        return pairs.withUnsafeBufferPointer { pairs in
            // The colours of edges come last, and are those that are looked for most.
            for pair in pairs.reversed() {
                let excess = unsafeBitCast((pair &- wanted).excess(over: limit), to: SIMD2<UInt64>.self)
                if excess.x == 0 || excess.y == 0 { return true }
            }
            return false
        }
    }

    /// The colour twice over.
    private static func channels(of color: Pixel) -> Pair {
        let channels = SIMD4(Int16(color.red), Int16(color.green), Int16(color.blue), Int16(color.solidity))
        return Pair(lowHalf: channels, highHalf: channels)
    }
}

extension Pixel {
    /// The alpha, with a wide step up to opaque, so that an opaque colour never stands for one that is not.
    var solidity: Int { alpha == 255 ? 512 : alpha }

    /// The most by which a channel differs, the solidity among them.
    func gap(to other: Pixel) -> Int { max(distance(to: other), abs(solidity - other.solidity)) }
}
