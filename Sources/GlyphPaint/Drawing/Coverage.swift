import GlyphPixels

/// How much of each pixel of a region a shape covers, from 0 to 255.
struct Coverage {
    let region: Region
    var levels: [UInt8]

    static let empty = Coverage(.empty)

    init(_ region: Region, level: UInt8 = 0) {
        self.region = region
        levels = Array(repeating: level, count: region.area)
    }

    /// The alpha of a surface, or what that leaves of 255.
    init(alphaOf surface: Surface, isInverted: Bool) {
        self.init(surface.region)
        let flip: UInt8 = isInverted ? 255 : 0
        levels.withUnsafeMutableBufferPointer { levels in
            surface.pixels.withUnsafeBufferPointer { pixels in
                for index in 0..<levels.count {
                    levels[index] = UInt8(truncatingIfNeeded: pixels[index].bits >> 24) ^ flip
                }
            }
        }
    }

    /// Takes in what another covers, whose region lies within this one's.
    mutating func add(_ other: Coverage) {
        for y in other.region.rows {
            for x in other.region.columns {
                let index = region.index(x, y)
                levels[index] = max(levels[index], other.levels[other.region.index(x, y)])
            }
        }
    }

    /// Multiplies each level by `strength` / 255.
    mutating func weaken(to strength: UInt8) {
        guard strength < 255 else { return }
        levels.withUnsafeMutableBufferPointer { levels in
            for index in 0..<levels.count {
                levels[index] = UInt8(
                    truncatingIfNeeded: (UInt16(levels[index]) &* UInt16(strength) &+ 127) / 255)
            }
        }
    }
}
