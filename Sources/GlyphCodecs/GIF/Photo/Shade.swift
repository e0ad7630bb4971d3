import GlyphPixels
import GlyphSupport

/// A colour with weighted channels. The distance between two is about the difference that the eye sees, from 0 to 255.
typealias Shade = SIMD4<Float>

extension Shade {
    /// The square roots of 3/9, 4/9 and 2/9, which are the eye's rough weights for red, green and blue.
    private static var weights: Shade { Shade(0.577, 0.667, 0.471, 0) }

    init(_ pixel: Pixel) { self = pixel.channels * Self.weights }

    /// The nearest opaque pixel.
    var pixel: Pixel {
        let weights = Self.weights
        return Pixel(channels: Shade(x / weights.x, y / weights.y, z / weights.z, 255))
    }

    var squaredLength: Float { x * x + y * y + z * z }
}

/// Finds the nearest of some shades.
struct ShadeFinder {
    let shades: [Shade]
    /// By rising brightness, which is how far each lies along the grey axis.
    private let sorted: [(brightness: Float, shade: Shade, index: UInt8)]

    init(_ shades: [Shade]) {
        self.shades = shades
        sorted = shades.indices.map { (Self.brightness(of: shades[$0]), shades[$0], UInt8($0)) }.sorted {
            $0.brightness < $1.brightness
        }
    }

    /// The search starts at the closest brightness, and goes both ways until brightness alone differs too much.
    func nearest(to wanted: Shade) -> UInt8 {
        let brightness = Self.brightness(of: wanted)
        let start = sorted.partitionPoint { $0.brightness >= brightness }
        var best = (index: UInt8(0), error: Float.infinity)
        /// Returns whether a nearer shade may lie further on.
        func visit(at place: Int) -> Bool {
            let entry = sorted[place]
            let gap = entry.brightness - brightness
            let error = (entry.shade - wanted).squaredLength
            if error < best.error { best = (entry.index, error) }
            return gap * gap < best.error
        }
        var place = start
        while place < sorted.count, visit(at: place) { place += 1 }
        place = start - 1
        while place >= 0, visit(at: place) { place -= 1 }
        return best.index
    }

    /// The grey axis is 1/√3 along each channel.
    private static func brightness(of shade: Shade) -> Float { (shade.x + shade.y + shade.z) * 0.577 }
}
