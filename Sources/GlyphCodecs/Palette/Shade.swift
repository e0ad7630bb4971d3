import GlyphPixels
import GlyphSupport

/// A colour with weighted channels. The distance between two is about the difference that the eye sees, from 0 to 255.
typealias Shade = SIMD4<Float>

extension Shade {
    /// The square roots of 3/9, 4/9 and 2/9, which are the eye's rough weights for red, green and blue. The
    /// fourth channel is the solidity, which counts as much as green.
    private static var weights: Shade { Shade(0.577, 0.667, 0.471, 0.667) }

    init(_ pixel: Pixel) {
        self =
            Shade(Float(pixel.red), Float(pixel.green), Float(pixel.blue), Float(pixel.solidity))
            * Self.weights
    }

    /// The nearest pixel.
    var pixel: Pixel { Pixel(channels: self / Self.weights) }

    var squaredLength: Float {
        let squares = self * self
        return (squares.x + squares.y) + (squares.z + squares.w)
    }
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

    func nearest(to wanted: Shade) -> UInt8 { search(for: wanted, needsSecond: false).best }

    /// They are the same if there is only one shade.
    func nearestTwo(to wanted: Shade) -> (best: UInt8, second: UInt8) {
        search(for: wanted, needsSecond: true)
    }

    /// The search starts at the closest brightness, and goes both ways until brightness alone differs too much.
    @inline(__always)
    private func search(for wanted: Shade, needsSecond: Bool) -> (best: UInt8, second: UInt8) {
        let brightness = Self.brightness(of: wanted)
        var best = (index: UInt8(0), error: Float.infinity)
        var second = best
        let start = sorted.partitionPoint { $0.brightness >= brightness }
        sorted.withUnsafeBufferPointer { sorted in
            /// Returns whether a nearer shade may lie further on.
            @inline(__always) func visit(at place: Int) -> Bool {
                let entry = sorted[place]
                let gap = entry.brightness - brightness
                let error = (entry.shade - wanted).squaredLength
                if error < best.error {
                    second = exchange(&best, with: (entry.index, error))
                } else if error < second.error {
                    second = (entry.index, error)
                }
                return gap * gap < (needsSecond ? second.error : best.error)
            }
            var place = start
            while place < sorted.count, visit(at: place) { place += 1 }
            place = start - 1
            while place >= 0, visit(at: place) { place -= 1 }
        }
        return (best.index, second.index)
    }

    /// The grey axis is 1/√3 along each channel.
    private static func brightness(of shade: Shade) -> Float { (shade.x + shade.y + shade.z) * 0.577 }
}

/// A colour that counts for some pixels.
struct ShadeSample {
    let shade: Shade
    let weight: Float
}

extension [Shade] {
    /// One pass of k-means: each shade moves to the mean of the samples that are nearest to it.
    ///
    /// - Parameter fixed: Shades that take samples too, and do not move.
    func drawn(toward samples: [ShadeSample], beside fixed: [Shade]) -> [Shade] {
        let finder = ShadeFinder(self + fixed)
        var sums = [Shade](repeating: .zero, count: finder.shades.count)
        var weights = [Float](repeating: 0, count: finder.shades.count)
        for sample in samples {
            let index = Int(finder.nearest(to: sample.shade))
            sums[index] += sample.shade * sample.weight
            weights[index] += sample.weight
        }
        return indices.map { weights[$0] > 0 ? sums[$0] / weights[$0] : self[$0] }
    }
}
