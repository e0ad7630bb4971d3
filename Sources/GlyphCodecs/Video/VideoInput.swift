import GlyphPixels

/// The latest frame, in the form in which ffmpeg is sent it.
protocol VideoInput {
    var width: Int { get }
    var height: Int { get }
    /// ffmpeg's name for the layout of the bytes.
    var pixelFormat: String { get }
    var bytes: [UInt8] { get }

    /// Takes the pixels of some stretches, which run from the top down.
    mutating func update(_ stretches: [Stretch], from frame: Surface)
}

/// A frame with all of its colour, and straight alpha.
struct RGBAFrame: VideoInput {
    let width, height: Int
    let pixelFormat = "rgba"
    private(set) var bytes: [UInt8]

    init(_ frame: Region) {
        width = frame.columns.count
        height = frame.rows.count
        bytes = Array(repeating: 0, count: frame.area * MemoryLayout<UInt32>.size)
    }

    mutating func update(_ stretches: [Stretch], from frame: Surface) {
        bytes.withUnsafeMutableBytes { bytes in
            for stretch in stretches {
                for x in stretch.columns {
                    let place = frame.region.index(x, stretch.y)
                    bytes.storeBytes(
                        of: frame.pixels[place].straightBits.littleEndian,
                        toByteOffset: place * MemoryLayout<UInt32>.size, as: UInt32.self)
                }
            }
        }
    }
}
