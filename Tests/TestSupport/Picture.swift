import CGlyphPNG
import Foundation

/// RGBA pixels, as libpng decodes them.
package struct Picture: Equatable, Sendable, CustomStringConvertible {
    package let width, height: Int
    package let bytes: [UInt8]

    package init(width: Int, height: Int, bytes: [UInt8]) {
        self.width = width
        self.height = height
        self.bytes = bytes
    }

    package init(png: [UInt8]) throws {
        let image = UnsafeMutablePointer<png_image>.allocate(capacity: 1)
        image.initialize(to: png_image())
        defer { image.deallocate() }
        image.pointee.version = png_uint_32(PNG_IMAGE_VERSION)
        bytes = try png.withUnsafeBytes { png in
            guard png_image_begin_read_from_memory(image, png.baseAddress, png.count) != 0 else {
                throw TestFailure("not a PNG")
            }
            image.pointee.format = glyph_png_format_rgba
            var pixels = [UInt8](repeating: 0, count: Int(image.pointee.width * image.pointee.height * 4))
            guard png_image_finish_read(image, nil, &pixels, 0, nil) != 0 else {
                throw TestFailure("a damaged PNG")
            }
            return pixels
        }
        width = Int(image.pointee.width)
        height = Int(image.pointee.height)
    }

    package var description: String { "a picture of \(width)x\(height)" }

    /// Red, green, blue and alpha.
    package subscript(x: Int, y: Int) -> [Int] { bytes[((y * width + x) * 4)...].prefix(4).map(Int.init) }

    package func cropped(x: Int, y: Int, width: Int, height: Int) -> Picture {
        var rows: [UInt8] = []
        for row in y..<y + height {
            rows += bytes[(row * self.width + x) * 4..<(row * self.width + x + width) * 4]
        }
        return Picture(width: width, height: height, bytes: rows)
    }

    /// For each pixel, how far its farthest channel is from white, when laid on white: 0 to 255.
    package var darkness: [Int] {
        var result = [Int](repeating: 0, count: width * height)
        bytes.withUnsafeBufferPointer { bytes in
            var index = 0
            while index < result.count {
                let r = bytes[index * 4]
                let g = bytes[index * 4 + 1]
                let b = bytes[index * 4 + 2]
                result[index] =
                    (255 - Int(r < g ? (r < b ? r : b) : (g < b ? g : b))) * Int(bytes[index * 4 + 3]) / 255
                index += 1
            }
        }
        return result
    }

    /// The amount of ink, in whole pixels.
    package var ink: Double { Double(darkness.reduce(0, +)) / 255 }

    /// The difference between two pictures of one size, as a part of all their ink: 0 for equal pictures, and 1 if
    /// they have no ink in common. Red against black gives a half.
    ///
    /// Sums over 3 by 3 pixels discount how edges are smoothed. Each square counts by the channel that differs most.
    package func difference(from other: Picture) -> Double {
        guard width == other.width, height == other.height else { return 1 }
        let total = darkness.reduce(0, +) + other.darkness.reduce(0, +)
        return total == 0 ? 0 : Double(squareDifferences(from: other).reduce(0, +)) / Double(total)
    }

    /// The most by which any channel of any pixel differs.
    package func largestDifference(from other: Picture) -> Int {
        guard width == other.width, height == other.height else { return 255 }
        guard self != other else { return 0 }
        var largest = 0
        var index = 0
        while index < bytes.count {
            largest = max(largest, abs(Int(bytes[index]) - Int(other.bytes[index])))
            index += 1
        }
        return largest
    }

    /// The peak signal-to-noise ratio of the colour channels, against a picture of the same size.
    package func decibels(against exact: Picture) -> Double {
        guard width == exact.width, height == exact.height else { return 0 }
        var squares = 0
        for index in bytes.indices where index % 4 < 3 {
            let error = Int(bytes[index]) - Int(exact.bytes[index])
            squares += error * error
        }
        return 10 * log10(255 * 255 * 3 * Double(width * height) / Double(squares))
    }

    /// The picture as it looks on a grey of some level.
    package func laid(onGrey grey: Int) -> Picture {
        var laid = bytes
        for index in bytes.indices {
            let alpha = Int(bytes[index | 3])
            laid[index] =
                index % 4 == 3 ? 255 : UInt8((Int(bytes[index]) * alpha + grey * (255 - alpha) + 127) / 255)
        }
        return Picture(width: width, height: height, bytes: laid)
    }

    /// How many pixels are within `distance` of a colour in each channel.
    package func count(near color: [Int], distance: Int = 24) -> Int {
        (0..<width * height).count { pixel in
            (0..<3).allSatisfy { (channel: Int) in
                abs(Int(bytes[pixel * 4 + channel]) - color[channel]) <= distance
            }
        }
    }

    /// For each square of 3 by 3 pixels, the most by which a channel's mean differs when both are laid on white.
    package func colorDifferences(from other: Picture) -> [Int] {
        guard width == other.width, height == other.height else { return [255] }
        return squareDifferences(from: other).map { $0 / 9 }
    }

    /// For each square of 3 by 3 pixels, the most by which a channel's sum differs when both are laid on white.
    private func squareDifferences(from other: Picture) -> [Int] {
        let columnCount = width / 3 + 1
        var sums = [Int](repeating: 0, count: columnCount * (height / 3 + 1) * 3)
        // Plain loops over pointers keep this quick in a debug build.
        bytes.withUnsafeBufferPointer { mine in
            other.bytes.withUnsafeBufferPointer { theirs in
                var pixel = 0
                while pixel < width * height {
                    let square = pixel / width / 3 * columnCount + pixel % width / 3
                    let start = pixel * 4
                    var channel = 0
                    while channel < 3 {
                        sums[square * 3 + channel] +=
                            (255 - Int(mine[start + channel])) * Int(mine[start + 3])
                            - (255 - Int(theirs[start + channel])) * Int(theirs[start + 3])
                        channel += 1
                    }
                    pixel += 1
                }
            }
        }
        return stride(from: 0, to: sums.count, by: 3).map {
            max(abs(sums[$0]), abs(sums[$0 + 1]), abs(sums[$0 + 2])) / 255
        }
    }

    /// The columns and the rows from the first to the last that have a pixel of half strength; `nil` if there is none.
    package var inkedArea: (columns: Range<Int>, rows: Range<Int>)? {
        let inked = darkness.enumerated().filter { $0.element >= 128 }.map(\.offset)
        let columns = inked.map { $0 % width }
        guard let left = columns.min(), let right = columns.max() else { return nil }
        return (left..<right + 1, inked[0] / width..<inked[inked.count - 1] / width + 1)
    }
}
