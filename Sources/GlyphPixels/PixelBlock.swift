/// Four pixels that are worked on at once, in the 128 bits that every x86-64 and Arm processor has vectors of.
@usableFromInline
package struct PixelBlock: Sendable {
    @usableFromInline package typealias Words = SIMD4<UInt32>

    @usableFromInline package var words: Words

    @inlinable package static var count: Int { 4 }

    @inlinable
    package init(words: Words) { self.words = words }

    @inlinable
    package init(repeating pixel: Pixel) { words = Words(repeating: pixel.bits) }

    @inlinable
    package init(at address: UnsafePointer<Pixel>) {
        words = UnsafeRawPointer(address).loadUnaligned(as: Words.self)
    }

    @inlinable
    package func store(at address: UnsafeMutablePointer<Pixel>) {
        UnsafeMutableRawPointer(address).storeBytes(of: words, as: Words.self)
    }

    /// Two pixels in each.
    @inlinable var halves: SIMD2<UInt64> { unsafeBitCast(words, to: SIMD2<UInt64>.self) }

    @inlinable
    package var isClear: Bool { halves.x | halves.y == 0 }

    @inlinable
    package var isOpaque: Bool { ~(halves.x & halves.y) & 0xFF00_0000_FF00_0000 == 0 }

    @inlinable
    package func equals(_ other: PixelBlock) -> Bool { PixelBlock(words: words ^ other.words).isClear }

    /// What ``Pixel/scaled(by:)`` gives for each pixel and its factor.
    @inlinable @inline(__always)
    package func scaled(by factors: Words) -> PixelBlock {
        typealias Lanes = SIMD8<UInt16>
        let factors = unsafeBitCast(factors | (factors &<< 16), to: Lanes.self)
        @inline(__always) func scale(_ levels: Lanes) -> Lanes {
            let product = levels &* factors &+ 128
            return product &+ (product &>> 8)
        }
        let pairs = unsafeBitCast(words, to: Lanes.self)
        let scaled = (scale(pairs & 0x00FF) &>> 8) | (scale(pairs &>> 8) & 0xFF00)
        return PixelBlock(words: unsafeBitCast(scaled, to: Words.self))
    }

    @inlinable @inline(__always)
    package func over(_ below: PixelBlock) -> PixelBlock {
        PixelBlock(words: words &+ below.scaled(by: ~words &>> 24).words)
    }
}
