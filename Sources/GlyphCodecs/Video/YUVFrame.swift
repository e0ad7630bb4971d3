import GlyphPixels

/// A frame as H.264 and VP9 take it: brightness for each pixel, and colour for each block of 2 by 2, as BT.709 has them.
///
/// An odd side gets its last line twice. Only what changes is converted.
struct YUVFrame: VideoInput {
    let width, height: Int
    /// The planes one after another: brightness, blue, red, and alpha if it is kept.
    private(set) var bytes: [UInt8]
    /// Set if alpha is kept. A player that knows no alpha shows this colour for what is clear.
    private let colorOfClear: Pixel?

    init(_ frame: Region, keepingAlphaOn colorOfClear: Pixel?) {
        self.colorOfClear = colorOfClear
        width = frame.columns.count + frame.columns.count % 2
        height = frame.rows.count + frame.rows.count % 2
        bytes = Array(repeating: 0, count: width * height * (colorOfClear == nil ? 3 : 5) / 2)
    }

    var pixelFormat: String { colorOfClear == nil ? "yuv420p" : "yuva420p" }

    mutating func update(_ stretches: [Stretch], from frame: Surface) {
        let (width, area, colorOfClear) = (width, width * height, colorOfClear)
        // Two rows of straight colours.
        let upper = UnsafeMutablePointer<UInt32>.allocate(capacity: 2 * width)
        defer { upper.deallocate() }
        let lower = upper + width
        bytes.withUnsafeMutableBufferPointer { bytes in
            guard let bytes = bytes.baseAddress else { return }
            for (pair, stretches) in stretches.runs(by: { $0.y / 2 }) {
                let changed = Array(stretches).region.columns
                let columns = changed.lowerBound & ~1..<(changed.upperBound + 1) & ~1
                for (y, colors) in [(2 * pair, upper), (2 * pair + 1, lower)] {
                    Self.load(columns, inRow: y, of: frame, colorOfClear: colorOfClear, into: colors)
                    let place = y * width + columns.lowerBound
                    for x in 0..<columns.count { bytes[place &+ x] = Self.brightness(of: colors[x]) }
                    guard colorOfClear != nil else { continue }
                    let alphas = bytes + area * 3 / 2 + place
                    for x in 0..<columns.count { alphas[x] = UInt8(truncatingIfNeeded: colors[x] >> 24) }
                }
                let blues = bytes + area + (pair * width + columns.lowerBound) / 2
                let reds = blues + area / 4
                for x in 0..<columns.count / 2 {
                    (blues[x], reds[x]) = Self.color(
                        of: (upper[2 &* x], upper[2 &* x &+ 1], lower[2 &* x], lower[2 &* x &+ 1]))
                }
            }
        }
    }

    private static func load(
        _ columns: Range<Int>, inRow y: Int, of frame: Surface, colorOfClear: Pixel?,
        into colors: UnsafeMutablePointer<UInt32>
    ) {
        let y = min(y, frame.region.rows.upperBound - 1)
        let within = columns.clamped(to: frame.region.columns)
        frame.readRows(in: Region(columns: within, rows: y..<y + 1)) { _, row in
            guard let colorOfClear else {
                for x in 0..<within.count { colors[x] = row[x].bits }
                return
            }
            for x in 0..<within.count {
                colors[x] = row[x].alpha == 0 ? colorOfClear.bits & 0x00FF_FFFF : row[x].straightBits
            }
        }
        colors[columns.count - 1] = colors[within.count - 1]
    }

    // The weights are those of BT.709 for levels from 16 to 235, and from 16 to 240, times 2¹⁵.

    @inline(__always)
    private static func brightness(of color: UInt32) -> UInt8 {
        let sum = 5983 &* (color & 255) &+ 20127 &* (color >> 8 & 255) &+ 2032 &* (color >> 16 & 255)
        return UInt8(truncatingIfNeeded: 16 &+ (sum &+ 1 << 14) >> 15)
    }

    @inline(__always)
    private static func color(of block: (UInt32, UInt32, UInt32, UInt32)) -> (blue: UInt8, red: UInt8) {
        func sum(at shift: UInt32) -> Int32 {
            let upper = (block.0 >> shift & 255) &+ (block.1 >> shift & 255)
            return Int32(truncatingIfNeeded: upper &+ (block.2 >> shift & 255) &+ (block.3 >> shift & 255))
        }
        func level(_ weighted: Int32) -> UInt8 {
            UInt8(truncatingIfNeeded: 128 &+ (weighted &+ 1 << 16) >> 17)
        }
        let (red, green, blue) = (sum(at: 0), sum(at: 8), sum(at: 16))
        return (
            level(14392 &* blue &- 3298 &* red &- 11094 &* green),
            level(14392 &* red &- 13072 &* green &- 1320 &* blue)
        )
    }
}
