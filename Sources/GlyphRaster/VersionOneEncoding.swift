/// The habits of release 1.0's encoders, by which its pictures are told from those of other programs.
package enum VersionOneEncoding {
    package static func matches(_ picture: [UInt8]) -> Bool {
        guard let header = PictureHeader(picture) else { return false }
        if header.kind == .gif { return matches(gif: picture) }
        return matches(apng: picture) || PNG.isAsLibpngEncodesIt(picture)
    }

    /// It has one palette, whose spare entry repeats the first, and opens on an opaque frame that is never disposed of.
    private static func matches(gif: [UInt8]) -> Bool {
        // The top five bits of the screen's flags say: a global palette, 8 bits a channel, not sorted.
        let flags = gif[10]
        guard flags >> 3 == 0b1_111_0 else { return false }
        let colorCount = 2 << Int(flags & 0b111)
        let paletteStart = 13
        let paletteEnd = paletteStart + 3 * colorCount
        guard gif.count > paletteEnd else { return false }
        let palette = gif[paletteStart..<paletteEnd]
        guard palette.prefix(3) == palette.suffix(3) else { return false }
        return opensOnOpaqueFrame(droppingLoopExtension(from: gif[paletteEnd...]))
    }

    private static func droppingLoopExtension(from blocks: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
        let name = Array(GIFCode.loopApplication.utf8)
        let opening = [GIFCode.extensionIntroducer, GIFCode.applicationLabel, UInt8(name.count)] + name
        // The data is a length, three bytes and a terminator.
        let dataLength = 5
        return blocks.starts(with: opening) ? blocks.dropFirst(opening.count + dataLength) : blocks
    }

    private static func opensOnOpaqueFrame(_ blocks: ArraySlice<UInt8>) -> Bool {
        let blockLength: UInt8 = 4
        let notDisposedOfAndOpaque: UInt8 = 0b100
        let beforeDelay = [
            GIFCode.extensionIntroducer, GIFCode.graphicControlLabel, blockLength, notDisposedOfAndOpaque,
        ]
        let delayLength = 2
        // Where there is no transparent index, giflib writes 255.
        let afterDelay = [255, GIFCode.blockTerminator, GIFCode.imageSeparator]
        return blocks.starts(with: beforeDelay)
            && blocks.dropFirst(beforeDelay.count + delayLength).starts(with: afterDelay)
    }

    /// Its chunks open in this order, and its delays are in hundredths of a second.
    private static func matches(apng: [UInt8]) -> Bool {
        func has(_ bytes: some Sequence<UInt8>, at offset: Int) -> Bool {
            apng.dropFirst(offset).starts(with: bytes)
        }
        // A denominator of 100 in two bytes, then no disposal and no blending.
        let endOfFrameControl: [UInt8] = [0, 100, 0, 0]
        return has("IHDR".utf8, at: 12)
            && has("sRGB".utf8, at: 37)
            && has("acTL".utf8, at: 50)
            && has("fcTL".utf8, at: 70)
            && has(endOfFrameControl, at: 96)
    }
}
