import GlyphGraphics

/// Premultiplied red, green, blue and alpha, from the lowest byte up.
@usableFromInline
package struct Pixel: Hashable, Sendable, BitwiseCopyable {
    @usableFromInline package var bits: UInt32

    @inlinable
    package init(bits: UInt32) { self.bits = bits }

    @inlinable package static var clear: Self { Pixel(bits: 0) }
    @inlinable package static var white: Self { Pixel(bits: .max) }
    @inlinable static var alphaMask: UInt32 { 0xFF00_0000 }

    @inlinable
    package var red: Int { Int(bits & 255) }
    @inlinable
    package var green: Int { Int(bits >> 8 & 255) }
    @inlinable
    package var blue: Int { Int(bits >> 16 & 255) }
    @inlinable
    package var alpha: Int { Int(bits >> 24) }

    /// The channels with the alpha divided out, as a PNG stores them.
    @inlinable
    package var straightBits: UInt32 {
        if alpha == 255 || alpha == 0 { return bits }
        func straight(_ level: Int) -> UInt32 { UInt32(min((level * 255 + alpha / 2) / alpha, 255)) }
        return straight(red) | (straight(green) << 8) | (straight(blue) << 16) | (bits & Self.alphaMask)
    }

    /// Every channel times `factor` / 255, rounded.
    @inlinable
    package func scaled(by factor: UInt32) -> Pixel {
        // With a free byte above each, two channels share one multiplication.
        let evenBytes: UInt32 = 0x00FF_00FF
        let halves: UInt32 = 0x0080_0080
        func scale(_ pair: UInt32) -> UInt32 {
            let product = pair &* factor &+ halves
            // Adding a 256th turns the later division by 256 into one by 255.
            return product &+ ((product >> 8) & evenBytes)
        }
        let redAndBlue = (scale(bits & evenBytes) >> 8) & evenBytes
        let greenAndAlpha = scale((bits >> 8) & evenBytes) & ~evenBytes
        return Pixel(bits: redAndBlue | greenAndAlpha)
    }

    @inlinable
    package func over(_ below: Pixel) -> Pixel {
        let transparency = 255 &- (bits >> 24)
        return Pixel(bits: bits &+ below.scaled(by: transparency).bits)
    }

    /// The most by which a colour channel differs.
    @inline(__always)
    @inlinable
    package func distance(to other: Pixel) -> Int {
        max(abs(red - other.red), abs(green - other.green), abs(blue - other.blue))
    }

    @inlinable
    package var channels: SIMD4<Float> { SIMD4(Float(red), Float(green), Float(blue), Float(alpha)) }
}

extension Pixel {
    /// From channels that are not yet multiplied by their alpha.
    @inlinable
    package init(straightBits: UInt32) {
        let opaque = Pixel(bits: straightBits | Self.alphaMask)
        self = opaque.scaled(by: straightBits >> 24)
    }

    /// From premultiplied channels of 0 to 255.
    @inlinable
    package init(channels: SIMD4<Float>) {
        let alpha = UInt32(min(max(channels.w, 0), 255) + 0.5)
        func level(_ value: Float) -> UInt32 { min(UInt32(max(value, 0) + 0.5), alpha) }
        bits = level(channels.x) | level(channels.y) << 8 | level(channels.z) << 16 | alpha << 24
    }

    package init(_ color: Color) { self.init(color.resolved) }

    package init(_ color: RGBA) {
        let opaque = SIMD4(Float(color.red), Float(color.green), Float(color.blue), 1)
        self.init(channels: opaque * Float(color.alpha * 255))
    }
}
