import GlyphGraphics

/// Premultiplied red, green, blue and alpha, from the lowest byte up.
struct Pixel: Hashable, Sendable {
    var bits: UInt32

    static let clear = Pixel(bits: 0)
    static let white = Pixel(bits: .max)

    var red: Int { Int(bits & 255) }
    var green: Int { Int(bits >> 8 & 255) }
    var blue: Int { Int(bits >> 16 & 255) }
    var alpha: Int { Int(bits >> 24) }

    /// Every channel times `factor` / 255, two at a time.
    func scaled(by factor: UInt32) -> Pixel {
        let low = (bits & 0x00FF_00FF) &* factor &+ 0x0080_0080
        let high = (bits >> 8 & 0x00FF_00FF) &* factor &+ 0x0080_0080
        return Pixel(
            bits: (low &+ (low >> 8 & 0x00FF_00FF)) >> 8 & 0x00FF_00FF | (high &+ (high >> 8 & 0x00FF_00FF))
                & 0xFF00_FF00)
    }

    func over(_ below: Pixel) -> Pixel { Pixel(bits: bits &+ below.scaled(by: 255 &- bits >> 24).bits) }

    /// The most by which a colour channel differs.
    func distance(to other: Pixel) -> Int {
        max(abs(red - other.red), abs(green - other.green), abs(blue - other.blue))
    }

    var channels: SIMD4<Float> { SIMD4(Float(red), Float(green), Float(blue), Float(alpha)) }
}

extension Pixel {
    /// From premultiplied channels of 0 to 255.
    init(channels: SIMD4<Float>) {
        let alpha = UInt32(min(max(channels.w, 0), 255) + 0.5)
        func level(_ value: Float) -> UInt32 { min(UInt32(max(value, 0) + 0.5), alpha) }
        bits = level(channels.x) | level(channels.y) << 8 | level(channels.z) << 16 | alpha << 24
    }

    /// There is no surrounding text in a picture, so `currentColor` is black.
    init(_ color: Color) { self.init(color.resolved) }

    init(_ color: RGBA) {
        self.init(
            channels: SIMD4(Float(color.red), Float(color.green), Float(color.blue), 1)
                * Float(color.alpha * 255))
    }
}

extension Color {
    var resolved: RGBA { if case .rgba(let color) = self { color } else { RGBA(hex: 0) } }
}
