/// The habits of release 1.0's encoders, by which its pictures are told from those of other programs.
package enum VersionOneEncoding {
    package static func matches(_ picture: [UInt8]) -> Bool {
        guard let header = PictureHeader(picture) else { return false }
        return header.isGIF
            ? matches(gif: picture) : matches(apng: picture) || PNG.isAsLibpngEncodesIt(picture)
    }

    /// It has one palette, whose spare entry repeats the first, and opens on an opaque frame that is never disposed of.
    private static func matches(gif: [UInt8]) -> Bool {
        let flags = gif[10]
        let paletteStart = 13
        let paletteEnd = paletteStart + 3 * (2 << Int(flags & 7))
        guard flags >> 3 == 0b11110, gif.count > paletteEnd,
            gif[paletteStart..<paletteStart + 3] == gif[paletteEnd - 3..<paletteEnd]
        else { return false }
        let loopOpening = [0x21, 0xFF, 11] + Array("NETSCAPE2.0".utf8)
        let loopLength = gif[paletteEnd...].starts(with: loopOpening) ? loopOpening.count + 5 : 0
        let frame = gif[paletteEnd...].dropFirst(loopLength)
        // After the two bytes of its delay comes the transparent index, which giflib writes as 255 for none.
        return frame.starts(with: [0x21, 0xF9, 4, 0b100]) && frame.dropFirst(6).starts(with: [0xFF, 0, 0x2C])
    }

    /// Its chunks open in this order, and its delays are in hundredths of a second.
    private static func matches(apng: [UInt8]) -> Bool {
        let breakpoints: [(offset: Int, bytes: [UInt8])] = [
            (12, Array("IHDR".utf8)), (37, Array("sRGB".utf8)), (50, Array("acTL".utf8)),
            (70, Array("fcTL".utf8)),
            (96, [0, 100, 0, 0]),
        ]
        return breakpoints.allSatisfy { apng.dropFirst($0.offset).starts(with: $0.bytes) }
    }
}
